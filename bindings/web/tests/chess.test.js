// The chess board, its pieces and its rules.

import assert from "node:assert/strict";
import { CHESS, PHONE, click, colours, frame, open, picture, pixel, shows, textOn, visit, writing } from "./visit.js";

/** @import { Page } from "playwright-core" */

const QUEEN = "5N2/8/8/3q4/8/8/8/8 w - - 0 1";

/** @type {(page: Page) => Promise<string>} */
async function labels(page) {
  const all = (await writing(page)).slice(0, 16);
  return all.sort((a, b) => a.y - b.y || a.x - b.x).map(({ text }) => text).join("");
}

/** @type {(page: Page, x: number, y: number) => Promise<number[]>} */
async function cornerColour(page, x, y) {
  const [box, [left, top]] = [await frame(page), await pixel(page, x + 0.42, y + 0.42)];
  return page.$eval("canvas", (canvas, [x, y]) => [...(canvas.getContext("2d")?.getImageData(x, y, 1, 1).data ?? [])].slice(0, 3), [left - box.x, top - box.y]);
}

visit("chequer: choosing the chess board gives names, and a dark a1", "", async (page) => {
  await page.selectOption("#board", "8x8");
  assert.deepEqual([await page.inputValue("#from"), await page.inputValue("#to"), await labels(page)], ["a1", "h5", "87654321abcdefgh"]);
  const [dark, light] = await colours(page, "chequer");
  assert(dark[0] < light[0]);
  assert.deepEqual([await cornerColour(page, 0, 0), await cornerColour(page, 7, 0), await cornerColour(page, 3, 7)], [dark, light, dark]);
});

visit("flip: clicks and arrows follow it", CHESS, async (page) => {
  await page.check("#flip");
  assert.equal(await labels(page), "12345678hgfedcba");
  await click(page, 1, 2);
  assert.equal(await page.inputValue("#to"), "g6");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await shows(page, "readout", /^f5: /);
});

visit("fen: pieces block, are captured, and attack", "#board=8x8&from=f8&to=e8", async (page) => {
  await page.fill("#fen", QUEEN);
  await page.check("#safe");
  await shows(page, "answer", /^3 moves$/);
  await shows(page, "route", /^f8 → h7 → f6 → e8$/);
  assert.deepEqual([await textOn(page, 3, 4), await textOn(page, 3, 0), await textOn(page, 5, 7)], ["♛", "!", "♞"]);
  assert((await page.innerText("#legend")).includes("attacked"));
  await click(page, 3, 0);
  await shows(page, "reason", /^The goal is attacked by the queen on d5\.$/);
  await page.uncheck("#safe");
  await shows(page, "answer", /^5 moves$/);
  await click(page, 3, 4);
  await shows(page, "answer", /^3 moves$/);
});

visit("kept: the address holds the position, safety and the flip", "#board=8x8&from=f8&to=e8", async (page) => {
  await page.fill("#fen", QUEEN);
  await page.check("#safe");
  await page.check("#flip");
  // Shared addresses must open for good, so this one may never change.
  await page.waitForURL(/#board=8x8&fen=5N2\/8\/8\/3q4\/8\/8\/8\/8\+w\+-\+-\+0\+1&safe=yes&flip=yes&from=f8&to=e8$/);
  await page.locator("#flip").blur();
  const before = await picture(page);
  await page.reload();
  await page.waitForSelector("canvas[aria-busy=false]");
  assert(before === (await picture(page)));
  await open(page, `#board=9x9&from=a1&to=b3&fen=${QUEEN}&safe=maybe`);
  await shows(page, "notice", /“safe” is neither yes nor no.*“fen” needs the chess board/);
  await shows(page, "answer", /^1 move$/);
}, PHONE);

visit("opening: the rules of chess are told", "#board=8x8&from=b1&to=e2&fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq_-_0_1", async (page) => {
  await shows(page, "reason", /^The goal holds a pawn of the same side\.$/);
  await open(page, "#board=8x8&from=e2&to=c3&fen=4r3/8/8/8/8/8/4N3/4K3");
  await shows(page, "answer", /^Unreachable$/);
  await shows(page, "reason", /^The knight on e2 is pinned by the rook on e8\.$/);
  await open(page, "#board=8x8&from=e8&to=c3&fen=4r3/8/8/8/8/8/4N3/4K3");
  await shows(page, "subject", /^The start e8 holds a rook, not a knight/);
  await shows(page, "answer", /^$/);
  await page.fill("#fen", "8/8/8/8/8/8/8/7X");
  await shows(page, "fen-error", /“X” on rank 1 is no piece/);
  await shows(page, "answer", /^$/);
});

visit("side: only what depends on the knight's colour is left open", "#board=8x8&from=f8&to=e8&fen=8/8/8/3Q4/8/8/8/8", async (page) => {
  await shows(page, "answer", /^3 moves$/);
  await page.check("#safe");
  await shows(page, "answer", /^$/);
  await shows(page, "subject", /add the side to move, w or b, to the FEN\.$/);
  assert.deepEqual([await textOn(page, 7, 6), await textOn(page, 3, 0)], ["1", "?"]);
  assert((await page.innerText("#legend")).includes("depends on the side to move"));
  await page.fill("#fen", "8/8/8/3Q4/8/8/8/8 b");
  await page.mouse.move(...(await pixel(page, 3, 0)));
  await shows(page, "readout", /^d1: attacked by the queen on d5$/);
});
