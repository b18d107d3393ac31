// What typing, pasting, erasing and undoing do.

import assert from "node:assert/strict";
import { CHESS, click, frame, open, picture, shows, visit, writing } from "./visit.js";

/** @import { Page } from "playwright-core" */

const OPENING = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

visit("tab: it selects a field's text, and a click does not", "", async (page) => {
  await page.focus("#from");
  await page.keyboard.press("Tab");
  await page.keyboard.type("e4");
  await page.click("#from");
  await page.keyboard.press("End");
  await page.keyboard.type("1");
  assert.deepEqual([await page.inputValue("#from"), await page.inputValue("#to")], ["0,01", "e4"]);
});

visit("numbers: a typed square has no exponent, and may have a dash", "#board=plane&from=0,0&to=7,4", async (page) => {
  for (const [text, error] of /** @type {const} */ ([
    ["7,4e4", /^Write “4e4” out in digits\.$/],
    ["1E+2,0", /^Write “1E\+2” out in digits\.$/],
    ["-9223372036854775809,0", /^Numbers start at -9223372036854775808,/],
    ["9223372036854775808,0", /^Numbers end at 9223372036854775807,/],
    ["–2,–1", /^$/],
  ])) {
    await page.fill("#to", text);
    await shows(page, "to-error", error);
  }
  await shows(page, "route", /^0,0 → -2,-1$/);
  await open(page, "#board=-99999999999999999999&from=0,0&to=7,4e4");
  await shows(page, "board-error", /^A side must be at least 1\.$/);
  await shows(page, "notice", /“7,4e4” is read as 7,40000\.$/);
});

visit("pasted: a position takes the start to a knight of the side to move", CHESS, async (page) => {
  for (const [fen, start] of [
    [`${OPENING} w KQkq - 0 1`, "b1"],
    [`${OPENING} b KQkq - 0 1`, "b8"],
    [OPENING, "b8"],
    ["8/8/8/3q4/8/8/8/8 w", "b8"],
    ["7n/8/8/3q4/8/8/8/N7 w", "a1"],
  ]) {
    await page.fill("#fen", fen);
    assert.equal(await page.inputValue("#from"), start, fen);
  }
  await page.fill("#from", "c3");
  await page.fill("#fen", "7n/8/8/3q4/8/8/8/N7 w - - 0 1");
  assert.equal(await page.inputValue("#from"), "c3");
});

visit("minus: it never zooms in", "", async (page) => {
  const pitch = async () => {
    const [start, ...all] = (await writing(page)).reverse();
    return Math.min(...all.filter(({ text }) => /^\d+$/.test(text)).map(({ x }) => Math.abs(x - start.x)).filter((gap) => gap > 1));
  };
  for (const address of ["#board=4x30&from=0,0&to=3,29", "#board=27x27&from=0,0&to=26,26"]) {
    await open(page, address);
    const before = await pitch();
    await page.click("#zoom-out");
    assert((await pitch()) <= before + 0.01, address);
  }
});

visit("erasing: far out, a stroke that begins on a wall erases what it is drawn over", "", async (page) => {
  const wall = Array.from({ length: 41 }, (_, at) => `${at * 5},400`).join(";");
  await page.check("[value=block]");
  for (const by of ["a stroke", "a click"]) {
    await open(page, `#board=plane&from=0,0&to=0,800&blocked=${by === "a click" ? "0,400" : wall}`);
    const [{ x, y, height }, start] = [await frame(page), (await writing(page)).find(({ text }) => text === "♞") ?? assert.fail("no start")];
    await page.mouse.move(x + start.x + 1, y + height / 2 + 2);
    await page.mouse.down();
    if (by === "a stroke") await page.mouse.move(x + start.x + 250, y + height / 2 - 1, { steps: 5 });
    await page.mouse.up();
    await shows(page, "remark", /^$/);
  }
});

/** @type {(page: Page, expected: string[], undo: () => Promise<void>) => Promise<void>} */
async function assertSteps(page, expected, undo) {
  for (const goal of expected) {
    await undo();
    assert.equal(await page.inputValue("#to"), goal);
  }
}

visit("quick: each edit is one step to undo", CHESS, async (page) => {
  for (const goal of ["b3", "c5"]) await page.fill("#to", goal);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("e4");
  for (const key of ["Backspace", "6"]) await page.keyboard.press(key);
  await assertSteps(page, ["e4", "c5"], () => page.keyboard.press("Control+z"));
  for (const x of [1, 2, 3]) await click(page, x, 0);
  await assertSteps(page, ["c1", "b1", "c5", "b3", "h8"], () => page.click("#undo"));
});

visit("gap: the list of a long route has only true moves", "", async (page) => {
  for (const piece of ["horse", "knight"]) {
    await open(page, `#board=plane&leaper=${piece}&blocked=1,0&from=0,0&to=5000,0`);
    const [list, note] = String(await page.textContent("#route")).split("\n");
    const runs = list.split(" → … → ").map((run) => run.split(" → ").map((square) => square.split(",").map(Number)));
    const moves = runs.flatMap((run) => run.slice(1).map(([x, y], at) => Math.abs((x - run[at][0]) * (y - run[at][1]))));
    assert.deepEqual([runs.length, [...new Set(moves)], runs[1].at(-1), note], [2, [2], [5000, 0], "“…” stands for squares that are left out."]);
  }
});

visit("unlisted: routes that cannot be stepped through say why", "#board=plane&from=9223372036854775807,0&to=9223372036854775807,4", async (page) => {
  await page.click("#next");
  await picture(page);
  await shows(page, "remark", /leave the 64-bit range/);
  assert(await page.isDisabled("#next"));
});
