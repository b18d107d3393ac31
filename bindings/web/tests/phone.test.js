// On a screen 360 pixels wide, the answer, its reasons and the board can all be read.

import assert from "node:assert/strict";
import { CHESS, PHONE, colours, frame, open, picture, pixel, shows, touch, visit, writing } from "./visit.js";

/** @import { Page } from "playwright-core" */

/**
 * Each element has some text, and all of it is on the screen and is not clipped by a box round it.
 * @type {(page: Page, ...ids: string[]) => Promise<void>}
 */
async function assertWhole(page, ...ids) {
  await picture(page);
  const faults = await page.evaluate((ids) => ids.filter((id) => {
    const element = /** @type {HTMLElement} */ (document.getElementById(id));
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    const isClipped = /** @type {HTMLElement} */ (element.parentElement).getBoundingClientRect().bottom < bottom - 1;
    return height === 0 || isClipped || top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
  }), ids);
  assert.deepEqual(faults, []);
}

/** What a browser's own bars leave of a phone's screen. */
const SHORT = { ...PHONE, viewport: { width: 360, height: 640 } };

visit("beside: a notice and a reason stand with the answer", "#board=8x8&from=a1&to=h8&block=1,2;2,1", async (page) => {
  await shows(page, "notice", /is read as/);
  await assertWhole(page, "answer", "reason", "notice");
  await open(page, "#board=8x8&from=f8&to=d1&safe=yes&fen=5N2/8/8/3q4/8/8/8/8+w");
  await shows(page, "reason", /^The goal is attacked by the queen on d5\.$/);
  await assertWhole(page, "answer", "reason", "picture");
}, SHORT);

visit("long-errors: each is whole", "#board=plane&from=0,0&to=1,1", async (page) => {
  await open(page, `#board=9223372036854775807x9223372036854775807&from=-1,0&to=9${"9".repeat(30)},0&leaper=knight+1,40`);
  await assertWhole(page, "from-error", "to-error", "leaper-error");
}, SHORT);

visit("held: a long reason does not move the board under a finger", "#board=8x8&from=d5&to=e7&fen=7k/4r3/8/3N4/8/8/8/4K3+w", async (page) => {
  const before = await frame(page);
  for (const [x, y, answer] of /** @type {const} */ ([[6, 3, /^Unreachable$/], [4, 2, /^1 move$/]])) {
    await page.waitForTimeout(200);
    await page.touchscreen.tap(...(await pixel(page, x, y)));
    await shows(page, "answer", answer);
    assert(Math.abs((await frame(page)).y - before.y) < 1);
  }
}, { ...SHORT, viewport: { width: 300, height: 640 } });

visit("stepping: the buttons and the board are in one view", CHESS, async (page) => {
  await assertWhole(page, "answer", "picture", "next", "routes");
  await page.tap("#next");
  await shows(page, "routes", /^2 of 108/);
  await assertWhole(page, "answer", "picture", "next");
}, SHORT);

visit("reach: the tools are in one view with the board, and the FEN with its answer", "#board=8x8&from=f8&to=d1&fen=5N2/8/8/3q4/8/8/8/8+w", async (page) => {
  await page.$eval("canvas", (canvas) => scrollBy(0, Math.floor(canvas.getBoundingClientRect().top)));
  await assertWhole(page, "picture", "undo", "zoom-in");
  await page.tap("#safe");
  await shows(page, "remark", /^In this position: unreachable\. On the empty board: 5 moves\.$/);
}, { ...SHORT, viewport: { width: 360, height: 580 } });

visit("legible: the route passes behind every number", "", async (page) => {
  for (const address of ["#board=plane&from=0,0&to=7,4", "#board=12x12&from=0,0&to=11,10", CHESS]) {
    await open(page, address);
    const [all, [route]] = [await writing(page), await colours(page, "route")];
    const start = all.find(({ text }) => text === "♞") ?? assert.fail("no start");
    const numbers = all.filter(({ text, x, y }) => /^\d$/.test(text) && x > 48 && y < 290 && Math.hypot(x - start.x, y - start.y) > 15);
    const { covered, drawn } = await page.$eval("canvas", (canvas, { numbers, route }) => {
      const count = (/** @type {[number, number, number, number]} */ ...box) => {
        const data = canvas.getContext("2d")?.getImageData(...box).data ?? [];
        return Array.from({ length: data.length / 4 }).filter((_, at) => route.every((part, index) => data[4 * at + index] === part)).length;
      };
      return { covered: numbers.filter(({ x, y }) => count(2 * x - 7, 2 * y - 11, 14, 18) > 0), drawn: count(0, 0, canvas.width, canvas.height) };
    }, { numbers, route });
    assert(numbers.length > 50 && drawn > 1200, `${numbers.length} numbers, ${drawn} pixels`);
    assert.deepEqual([covered, numbers.filter(({ size }) => size < 11)], [[], []]);
  }
}, PHONE);

visit("slip: a finger that slides a little still taps", CHESS, async (page) => {
  for (const [square, x, y, dx, dy] of /** @type {const} */ ([["c3", 2, 2, 12, 0], ["f5", 5, 4, 0, -12], ["b7", 1, 6, -9, 9]])) {
    const [left, top] = await pixel(page, x, y);
    await touch(page, [[[left, top], [left + dx, top + dy]]]);
    assert.equal(await page.inputValue("#to"), square);
  }
}, PHONE);

visit("axes: no label is cut off by the edge of the picture", "", async (page) => {
  const { width, height } = await frame(page);
  for (let far = 900; far < 1300; far += 23) {
    await open(page, `#board=plane&from=0,0&to=${far},${far >> 1}`);
    const cut = (await writing(page)).filter((it) => (it.y > height - 26 ? it.x + it.width / 2 > width : it.x === 43 && it.y < 6));
    assert.deepEqual(cut, []);
  }
}, PHONE);
