// The answer, the working and the picture agree.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CHESS, open, picture, pixel, pixelsOf, shows, textOn, visit, writing } from "./visit.js";

visit("walls: the picture shows the true distances", "#board=8x8&from=0,0&to=4,2&blocked=2,1", async (page) => {
  await shows(page, "answer", /^4 moves$/);
  await shows(page, "correction", /blocked squares add 2: 4 moves/);
  assert.deepEqual([await textOn(page, 4, 2), await textOn(page, 2, 1)], ["4", "✕"]);
  await page.mouse.move(...(await pixel(page, 4, 0)));
  await shows(page, "readout", /^4,0: 4 moves$/);
  await open(page, `${CHESS}&blocked=5,6;6,5`);
  await shows(page, "reason", /^Every square that leads to h8 is barred/);
  assert.equal(await textOn(page, 7, 7), "–");
});

visit("blocks: their part is told truly", `${CHESS}&blocked=7,7`, async (page) => {
  await shows(page, "reason", /The goal, h8, is blocked/);
  await open(page, "#board=5x5&from=a1&to=b2&blocked=7,7");
  await shows(page, "remark", /^Off this board, and ignored: 1 blocked square\.$/);
  await page.fill("#to", "z");
  await page.click("#unblock");
  await page.waitForURL(/to=z$/);
  for (const wall of ["-50,-50", "2,1"]) {
    await open(page, `#board=plane&from=0,0&to=10000000,0&blocked=${wall}`);
    await shows(page, "answer", /^5,000,000 moves$/);
    await shows(page, "route", /^0,0 → 2,-?1 → /);
    assert((await pixelsOf(page, "route")) > 300, "the route is drawn");
  }
});

visit("chess: a player finds the way", "", async (page) => {
  await page.fill("#from", "a1");
  await page.fill("#to", "b2");
  await shows(page, "answer", /^4 moves$/);
  assert.equal(await page.inputValue("#board"), "8x8");
  assert.equal(await textOn(page, 0, 0), "♞");
  const texts = (await writing(page)).map(({ text }) => text).join("");
  assert.match(texts, /abcdefgh12345678/);
  await page.fill("#to", "a9");
  await shows(page, "to-error", /^a9 is off the board, which runs from a1 to h8\.$/);
  await page.fill("#to", "b2");
  await page.selectOption("#board", { label: "Endless plane" });
  await page.fill("#to", "B2");
  await shows(page, "answer", /^2 moves$/);
  await page.selectOption("#board", "8x8");
  await page.mouse.click(...(await pixel(page, 4, 2)));
  await shows(page, "route", /^a1 → c2 → e3$/);
});

visit("boards: corners and narrow ones", "#board=quadrant&from=0,0&to=1,1", async (page) => {
  await shows(page, "correction", /add 2: 4 moves/);
  await page.selectOption("#board", "other");
  await page.fill("#other-board", "3");
  await shows(page, "answer", /^Unreachable$/);
  await page.click("a[href*='9x4']");
  await page.waitForSelector("#answer:text-is('5 moves')");
  assert((await pixelsOf(page, "ink")) > 500, "the goal's mark is whole");
});

visit("leapers: any can be chosen", CHESS, async (page) => {
  await page.selectOption("#leaper", "camel");
  assert.equal(await textOn(page, 1, 0), "–");
  await page.selectOption("#leaper", "other");
  await page.fill("#other-leaper", "0,1");
  await shows(page, "answer", /^14 moves$/);
  await shows(page, "routes", /^3,432 shortest routes$/);
  await page.waitForURL(/&leaper=0,1&/);
  await open(page, "#board=5x5&from=0,0&to=4,4&leaper=4,1");
  assert.equal(await page.inputValue("#leaper"), "giraffe");
  await shows(page, "answer", /^8 moves$/);
});

visit("pieces: the horse has legs, and a compound has the moves of its parts", "#board=9x10&from=0,0&to=2,1&blocked=1,0", async (page) => {
  await shows(page, "answer", /^1 move$/);
  await page.selectOption("#leaper", "horse");
  await shows(page, "answer", /^3 moves$/);
  await open(page, "#board=8x8&from=a1&to=g3&leaper=knight+camel");
  await shows(page, "subject", /^Gnu on/);
  await shows(page, "route", /^a1 → d2 → g3$/);
  await open(page, "#board=plane&from=0,0&to=3000000000,0&leaper=1,2%2B0,3");
  await shows(page, "answer", /^1,000,000,000 moves$/);
});

visit("counts: they have any size", "#board=plane&from=0,0&to=500,500&leaper=wazir", async (page) => {
  /** @type {(n: bigint) => bigint} */
  const factorial = (n) => (n === 0n ? 1n : n * factorial(n - 1n));
  await page.waitForSelector("#routes:text('shortest')");
  await shows(page, "routes", /^about 2\.70 × 10²⁹⁹ shortest routes$/);
  await page.click("#all-digits summary");
  assert.equal(await page.innerText("#digits"), (factorial(1000n) / factorial(500n) ** 2n).toLocaleString("en"));
});

visit("routes: each is shown once, and keeps its number", "", async (page) => {
  for (const [address, count] of /** @type {const} */ ([["#board=4x4&from=a1&to=d4", 2], ["#board=8x8&from=a1&to=b2", 10], ["#board=plane&from=0,0&to=-1,0", 12]])) {
    await open(page, address);
    await shows(page, "routes", new RegExp(`^${count} shortest routes$`));
    const seen = [await page.textContent("#route")];
    while (seen.length < count) await page.click("#next").then(async () => seen.push(await page.textContent("#route")));
    assert.equal(new Set(seen).size, count);
    await shows(page, "routes", new RegExp(`^${count} of ${count} `));
    for (const route of seen.reverse().slice(1)) await page.click("#previous").then(async () => assert.equal(await page.textContent("#route"), route));
  }
});

visit("long-routes: the list shows where they differ", "#board=plane&from=0,0&to=400,31", async (page) => {
  const seen = new Set([await page.textContent("#route")]);
  for (let step = 0; step < 5; step += 1) await page.click("#next").then(async () => seen.add(await page.textContent("#route")));
  assert.equal(seen.size, 6);
  await shows(page, "route", /^0,0 → .* … .* → 400,31\n“…” stands for/);
});

visit("far: exact over the whole range", "#board=plane&from=-9223372036854775808,0&to=9223372036854775807,0", async (page) => {
  await shows(page, "answer", /^9,223,372,036,854,775,809 moves$/);
  await page.waitForSelector("#routes:text('shortest')");
  await shows(page, "routes", /has about [\d,]{21,} digits$/);
  await page.click("#show-to");
  assert((await pixelsOf(page, "route")) > 600, "a route leads into the goal");
  await page.focus("canvas");
  await page.keyboard.press("ArrowRight");
  await shows(page, "readout", /^9223372036854775807,0: 9,223,372,036,854,775,809 moves$/);
});

visit("thin: long boards and far blocks can be seen", "#board=plane&from=0,0&to=5000,0&blocked=2500,900", async (page) => {
  assert((await pixelsOf(page, "wall")) >= 16);
  for (const address of ["#board=2x300&from=0,0&to=0,296", "#board=4x1000&from=0,0&to=3,999"]) {
    await open(page, address);
    assert((await pixelsOf(page, "ramp")) > 200, address);
  }
});

const LONG_WALL = Array.from({ length: 41 }, (_, y) => `2,${y - 20};3,${y - 20}`).join(";");

visit("filled: a view too large to flood is still completed", `#board=plane&from=0,0&to=100000,200&blocked=${LONG_WALL}`, async (page) => {
  await page.waitForSelector("canvas[aria-busy=false]", { timeout: 120_000 });
  assert((await pixelsOf(page, "blank")) < 20, "not one sample is left out");
  const labels = (await writing(page)).map(({ text }) => text).filter((text) => /\d/.test(text));
  assert(labels.length > 8 && labels.every((label) => /^0$|000$|e5$/.test(label)), "the labels are round");
  const patch = async () => Number((await page.textContent("#scale"))?.replaceAll(",", "").match(/one square in (\d+)/)?.[1]);
  const amongWalls = await patch();
  await page.click("#unblock");
  await picture(page);
  assert(amongWalls > 2 * (await patch()), "many walls get fewer patches");
}, { viewport: { width: 400, height: 600 } });

visit("detour: Fit holds all of it", `#board=plane&from=0,0&to=5,0&blocked=${LONG_WALL}`, async (page) => {
  const labels = (await writing(page)).map(({ text }) => text);
  assert(labels.includes("20") || labels.includes("-20"));
  assert((await pixelsOf(page, "wall")) > 82 * 60);
});

visit("moving: the route is animated", "#board=plane&from=0,0&to=20,9", async (page) => {
  await page.click("#replay");
  const before = await picture(page);
  await page.waitForTimeout(400);
  assert.notEqual(await picture(page), before);
}, { reducedMotion: "no-preference" });

// The command and Python are tested by the same table. Unlike them, the page takes no exponent.
visit("text: squares and boards follow the shared rules", "#board=plane&from=0,0&to=0,0", async (page) => {
  /** @type {Record<string, [string, string | null][]>} */
  const cases = JSON.parse(readFileSync(new URL("../../../tests/text-cases.json", import.meta.url), "utf8"));
  await page.selectOption("#board", "plane");
  for (const [text, square] of cases.squares) {
    await page.fill("#from", square ?? "0,0");
    await page.fill("#to", text);
    await shows(page, "answer", square && !/\de/.test(text) ? /^0 moves$/ : /^$/);
  }
  await page.fill("#from", "0,0");
  await page.fill("#to", "-1,99");
  await page.selectOption("#board", "other");
  for (const [text, board] of cases.boards) {
    await page.fill("#other-board", text);
    await shows(page, "board-error", board ? /^$/ : /a size|at least 1|whole number|64 bits/);
    const far = board?.split("x").map((side) => Number(side) - 1);
    await shows(page, "to-error", board === "quadrant" ? /the quadrant/ : far?.length === 2 ? new RegExp(`to ${far}\\.$`) : /^$/);
  }
});

visit("wording: nothing is rounded, mixed or read in a way that misleads", "#board=plane&from=0,0&to=200,200", async (page) => {
  await shows(page, "routes", /^about 1\.95 × 10⁴¹/);
  await open(page, "#board=plane&from=a1&to=b2");
  await shows(page, "route", /^0,0 → -?\d,-?\d → 1,1$/);
  await open(page, "#board=plane&from=0,0&to=1,000");
  await shows(page, "to-error", /no commas or spaces inside/);
  await open(page, "#board=plane&from=0,0&to=1,2&leaper=knight+1,40");
  await shows(page, "leaper-error", /compound jumps at most 32 squares/);
  await open(page, "#board=plane&from=0,0&to=1,2&leaper={1,2}");
  await shows(page, "leaper-error", /^Write a name/);
});
