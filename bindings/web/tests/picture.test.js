// The picture, its labels and its key are true, and can be seen.

import assert from "node:assert/strict";
import { CHESS, colours, open, picture, pixelsOf, shows, visit, writing } from "./visit.js";

/** @import { Page } from "playwright-core" */

/**
 * For pixels across the canvas, the distance that pointing there tells, and the range that the key
 * gives to their colour.
 * @type {(page: Page) => Promise<number[][]>}
 */
const probes = (page) =>
  page.$eval("canvas", (canvas) => {
    const numbers = (/** @type {string} */ text) => (text.replaceAll(",", "").match(/\d+/g) ?? []).map(Number);
    const swatches = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("#ramp i"))];
    const box = canvas.getBoundingClientRect();
    const found = [];
    for (let x = 60; x < canvas.width; x += 3) {
      const y = 20 + ((x * 3) % (canvas.height - 60));
      const around = [...(canvas.getContext("2d")?.getImageData(x - 1, y - 1, 3, 3).data ?? [])];
      // At the edge of a square or a digit, two colours can blend into a third of the key's.
      const [red, green, blue] = around.every((part, at) => part === around[at % 4]) ? around : [];
      const swatch = swatches.find(({ style }) => style.background === `rgb(${red}, ${green}, ${blue})`);
      canvas.dispatchEvent(new PointerEvent("pointermove", { clientX: box.x + x + 0.5, clientY: box.y + y + 0.5 }));
      const [moves] = numbers(String(document.getElementById("readout")?.textContent).split(":")[1]);
      if (swatch) found.push([moves, numbers(swatch.title)[0], numbers(swatch.title).at(-1) ?? NaN]);
    }
    return found;
  });

visit("zoom: at every step, a colour means what the key says", "#board=plane&from=0,0&to=7,4", async (page) => {
  await page.click("#zoom-in", { clickCount: 2 });
  for (let step = 0; step < 16; step += 1) {
    await picture(page);
    const patch = Number((await page.textContent("#scale"))?.match(/one square in (\d+)/)?.[1] ?? 0);
    const found = await probes(page);
    assert(found.length > 30);
    // The squares of a patch differ by at most its side, and 2 for their colours.
    const wrong = found.filter(([moves, first, last]) => Math.max(first - moves, moves - last) > (patch && patch + 2));
    assert.deepEqual(wrong, [], `step ${step}`);
    await page.click("#zoom-out");
  }
});

/**
 * A plain search of the plane out to 40 squares, for the horse if `hasLegs`.
 * @type {(walls: string[], hasLegs: boolean) => Map<string, number>}
 */
function flood(walls, hasLegs) {
  const moves = new Map([["0,0", 0]]);
  for (const [square, soFar] of moves) {
    const [x, y] = square.split(",").map(Number);
    for (const [dx, dy] of [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]]) {
      const [next, leg] = [`${x + dx},${y + dy}`, `${x + Math.trunc(dx / 2)},${y + Math.trunc(dy / 2)}`];
      const isOpen = !walls.includes(next) && !(hasLegs && walls.includes(leg)) && Math.max(Math.abs(x), Math.abs(y)) < 40;
      if (isOpen && !moves.has(next)) moves.set(next, soFar + 1);
    }
  }
  return moves;
}

visit("numbers: each is that of a plain search", "", async (page) => {
  const walls = ["1,0", "1,2", "-2,1", "3,3", "4,3", "5,3", "4,2", "4,4", "2,-1", "6,1"];
  for (const piece of ["knight", "horse"]) {
    await open(page, `#board=plane&from=0,0&to=7,4&leaper=${piece}&blocked=${walls.join(";")}`);
    await picture(page);
    await page.waitForSelector("canvas[aria-busy=false]");
    const [all, moves] = [await writing(page), flood(walls, piece === "horse")];
    const start = all.find(({ text }) => text === "♞") ?? assert.fail("no start");
    const [first, second, ...others] = all.slice(all.findIndex(({ x }) => x === 43)).filter(({ x, text }) => x !== 43 && /^\d+$/.test(text));
    assert(others.length > 100);
    for (const { text, x, y } of others) {
      const square = [x - start.x, start.y - y].map((pixels) => Math.round(pixels / (second.x - first.x)) + 0).join();
      assert.equal(text, String(moves.get(square)), `${piece} at ${square}`);
    }
  }
});

visit("patches: they show both colours of square", "#board=plane&from=0,0&to=8,4&leaper=camel", async (page) => {
  for (let step = 0; step < 10; step += 1) {
    await page.click("#zoom-out");
    assert((await pixelsOf(page, "ramp")) > 20_000 && (await pixelsOf(page, "blank")) > 10_000, `step ${step}`);
  }
});

visit("ranks: they count from 1 past file z too", "#board=40x8&from=a1&to=h8", async (page) => {
  for (let step = 0; step < 4; step += 1) await page.click("#zoom-out");
  const all = await writing(page);
  const row = (/** @type {string} */ label) => all.find(({ text }) => text === label)?.y ?? assert.fail(label);
  assert.equal(row("1"), row("y=0"));
  assert.equal(row("8"), row("y=7"));
  assert(all.some(({ text }) => text === "x=30"));
});

visit("labels: far from the origin, each is its own", "#board=plane&from=0,0&to=1000000000,-3000000000", async (page) => {
  await page.click("#show-to");
  await picture(page);
  await shows(page, "scale", /^Add 1,000,000,000 to the labels for x\. Add −3,000,000,000 to the labels for y\.$/);
  for (let step = 0; step < 18; step += 1) {
    const all = await writing(page);
    const rows = all.filter(({ x }) => x === 43).map(({ text }) => text);
    assert(rows.length > 8 && new Set(rows).size === rows.length && rows.every((text) => text.length <= 8), rows.join());
    await page.click("#zoom-out", { clickCount: 3 });
  }
});

/** @type {(colour: number[]) => number} */
function luminance(colour) {
  const [red, green, blue] = colour.map((part) => (part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** @type {(page: Page, mark: string, grounds: string[]) => Promise<number>} */
async function leastContrast(page, mark, grounds) {
  const [[own], ...others] = await Promise.all([mark, ...grounds].map(async (name) => (await colours(page, name)).map(luminance)));
  return Math.min(...others.flat().map((other) => (Math.max(own, other) + 0.05) / (Math.min(own, other) + 0.05)));
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  visit(`${colorScheme}: marks stand out, and shades have an order`, "#board=plane&from=0,0&to=9,4&blocked=2,1;3,1;4,2", async (page) => {
    const grounds = ["ramp", "chequer", "blank", "panel"];
    assert((await leastContrast(page, "ink", grounds)) >= 4.5);
    for (const mark of ["wall", "route"]) assert((await leastContrast(page, mark, grounds)) >= 3, mark);
    assert((await leastContrast(page, "hatch", ["blank"])) >= 3);
    const ramp = (await colours(page, "ramp")).map(luminance);
    assert(ramp.every((value, index) => index === 0 || value < ramp[index - 1] / 1.08));
    for (const mark of ["wall", "route", "ink"]) assert((await pixelsOf(page, mark)) > 300, mark);
  }, { colorScheme });
}

visit("mode: a change leaves nothing behind", CHESS, async (page) => {
  await picture(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await picture(page);
  const changed = await picture(page);
  await page.reload();
  await page.waitForSelector("canvas[aria-busy=false]");
  assert(changed === (await picture(page)));
});

visit("shades: on the first screen, each distance has its own", "", async (page) => {
  await picture(page);
  const titles = await page.$$eval("#ramp i", (swatches) => swatches.map((it) => parseInt(String(it.getAttribute("title")))));
  assert.deepEqual(titles, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
});

visit("key: it lists what is shown", CHESS, async (page) => {
  await picture(page);
  assert.match(await page.innerText("#legend"), /^♞ start\s□ goal\s◤ an exception to the formula$/);
  await shows(page, "ramp", /^0 +6 moves$/);
  await open(page, `${CHESS}&blocked=3,3`);
  await picture(page);
  assert.match(await page.innerText("#legend"), /goal\s✕ blocked\s◤/);
});

const LONG_WALL = Array.from({ length: 41 }, (_, y) => `2,${y - 20};3,${y - 20}`).join(";");

visit("pending: squares in the works are not called too far", "", async (page) => {
  // A clock that races leaves each slice time for one search.
  await page.evaluate("let time = 0; performance.now = () => (time += 1000)");
  await open(page, `#board=plane&from=0,0&to=100000,200&blocked=${LONG_WALL}`);
  await page.waitForSelector("canvas[aria-busy=true]");
  assert.deepEqual([await page.isVisible("[data-mark=pending]"), await page.isVisible("[data-mark=unknown]")], [true, false]);
  assert.equal(await pixelsOf(page, "hatch"), 0);
}, { viewport: { width: 400, height: 600 } });
