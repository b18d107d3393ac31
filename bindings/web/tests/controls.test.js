// The mouse, the keyboard and fingers.

import assert from "node:assert/strict";
import { CHESS, PHONE, click, drag, frame, open, picture, pixel, shows, textOn, touch, visit, writing } from "./visit.js";

/** @import { Page } from "playwright-core" */

/** @type {(page: Page, ...keys: string[]) => Promise<void>} */
async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/**
 * The tap may scroll the page, and a finger that lands just after a scroll only stops it.
 * @type {(page: Page) => Promise<void>}
 */
async function tapBlock(page) {
  await page.tap("label:has([value=block])");
  await picture(page);
  await page.waitForTimeout(200);
}

visit("mouse: click, drag, paint and share", "#board=8x8&from=0,0&to=7,7", async (page) => {
  await page.mouse.click(...(await pixel(page, 4, 2)));
  await shows(page, "answer", /^2 moves$/);
  await page.check("[value=block]");
  await drag(page, [2, 1], [2, 5]);
  await drag(page, [2, 5], [2, 4]);
  await drag(page, [0, 0], [7, 7]);
  await page.waitForURL(/#board=8x8&blocked=2,1;2,2;2,3&from=7,7&to=4,2$/);
});

visit("view: a board that fits stays put", CHESS, async (page) => {
  const before = await picture(page);
  await drag(page, [3, 3], [5, 3]);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await picture(page), before);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  const zoomed = await picture(page);
  await drag(page, [3, 3], [3, 4]);
  assert.equal(new Set([before, zoomed, await picture(page)]).size, 3);
}, { viewport: { width: 1200, height: 700 } });

visit("keys: no pointer is needed", "#board=plane&from=0,0&to=2,1", async (page) => {
  await page.focus("#leaper");
  await press(page, "Tab", "b", "ArrowRight", "ArrowRight", "ArrowUp", "Enter");
  await shows(page, "remark", /2 moves on the empty board/);
  await press(page, "ArrowUp", "Tab", "Shift+Tab");
  await shows(page, "readout", /^4,3: /);

  await page.fill("#to", "1000,3");
  await page.click("#show-from");
  await page.focus("#leaper");
  await press(page, "Tab", "ArrowLeft");
  await shows(page, "readout", /^3,3: /);
});

visit("cursor: it stays on the board, and does not undo a click", CHESS, async (page) => {
  await page.check("[value=block]");
  await page.mouse.click(...(await pixel(page, 7, 1)));
  await press(page, " ");
  await shows(page, "remark", /1 square blocked/);
  await press(page, "ArrowRight", "ArrowDown", "ArrowDown", "+", "+", "+", "ArrowUp");
  await shows(page, "readout", /^h2: blocked$/);
});

visit("swipe: the page scrolls, and the board stays", CHESS, async (page) => {
  const before = await picture(page);
  await touch(page, [[await pixel(page, 1, 3), await pixel(page, 6, 3)]]);
  await touch(page, [[await pixel(page, 3, 2), await pixel(page, 3, 6)]]);
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await picture(page), before);
}, PHONE);

visit("pinch: it zooms, and moves nothing", CHESS, async (page) => {
  await touch(page, [[await pixel(page, 0, 0), await pixel(page, -0.4, -0.4)], [await pixel(page, 2, 2), await pixel(page, 6, 6)]]);
  assert.notEqual(await textOn(page, 7, 7), "6");
  assert.deepEqual([await page.inputValue("#from"), await page.inputValue("#to"), await page.evaluate("scrollY")], ["a1", "h8", 0]);
}, PHONE);

visit("phone: taps land where they are aimed", CHESS, async (page) => {
  await tapBlock(page);
  const before = await frame(page);
  await page.touchscreen.tap(...(await pixel(page, 3, 3)));
  assert.deepEqual(await frame(page), before);
  await touch(page, [[await pixel(page, 3, 1), await pixel(page, 5, 1)]]);
  await page.waitForURL(/blocked=3,3;3,1;4,1;5,1&/);
  assert(await page.$$eval(".play :is(fieldset label, button)", (all) => all.every((it) => it.clientHeight >= 42)));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor), "rgb(21, 24, 29)");
}, { ...PHONE, colorScheme: "dark" });

visit("turned: the board refits, and examples come into view", CHESS, async (page) => {
  await page.setViewportSize({ width: 740, height: 360 });
  assert.equal(await textOn(page, 7, 7), "6");
  await page.setViewportSize(PHONE.viewport);
  await page.tap("a[href*='8x8']");
  await page.waitForSelector("#answer:text-is('4 moves')");
  const { y, height } = await frame(page);
  assert(y >= 0 && y + height <= 740);
  await open(page, "#board=plane&from=-9223372036854775808,0&to=9223372036854775807,0");
  assert(await page.$eval("#answer", (it) => it.getClientRects().length === 1 && it.getBoundingClientRect().right <= 360));
}, PHONE);

/** @type {(page: Page) => Promise<void>} */
const assertUnchanged = async (page) => assert.deepEqual([await page.isDisabled("#undo"), await page.textContent("#remark")], [true, ""]);

visit("margins: a click on the labels changes nothing", "#board=plane&from=0,0&to=7,4", async (page) => {
  const { x, y, width, height } = await frame(page);
  for (const tool of ["to", "block"]) {
    await page.check(`[value=${tool}]`);
    await page.mouse.click(x + 35, y + height / 2);
    await page.mouse.click(x + width / 2, y + height - 12);
  }
  await assertUnchanged(page);
});

visit("gestures: a scroll or a pinch changes nothing, and a finger that rests drags", CHESS, async (page) => {
  await tapBlock(page);
  await page.evaluate("scrollTo(0, 0)");
  await page.waitForTimeout(300);
  await touch(page, [[await pixel(page, 7, 7), await pixel(page, 7, 4)]], { rest: 0.5 });
  assert.deepEqual([await page.inputValue("#to"), await page.evaluate("scrollY")], ["h5", 0]);
  await press(page, "Control+z");
  await touch(page, [[await pixel(page, 3, 3), await pixel(page, 0, 3)], [await pixel(page, 4, 4), await pixel(page, 6, 4)]], { late: 4 });
  await assertUnchanged(page);
  await touch(page, [[await pixel(page, 3, 2), await pixel(page, 3, 6)]]);
  await page.waitForFunction(() => scrollY > 0);
  await assertUnchanged(page);
}, PHONE);

visit("undo: a stroke, a slip, typing and a link are one step each", CHESS, async (page) => {
  await page.check("[value=block]");
  await drag(page, [2, 1], [2, 5]);
  await page.click("#unblock");
  await page.locator("#to").fill("c");
  await page.locator("#to").fill("c8");
  await page.click("a >> nth=0");
  await page.waitForSelector("#subject:text('plane')");
  for (const address of [/8x8&from=a1&to=c8$/, /8x8&from=a1&to=h8$/, /2,1;2,2;2,3;2,4;2,5&/]) {
    await page.click("#undo");
    await page.waitForURL(address);
  }
  await press(page, "Control+z");
  await assertUnchanged(page);
  await press(page, "Control+Shift+z");
  await shows(page, "remark", /5 squares blocked/);
});

visit("focus: a button that runs out keeps it", "#board=4x4&from=a1&to=d4&blocked=0,3", async (page) => {
  for (const id of ["next", "previous", "unblock", "undo", "redo"]) {
    await page.focus(`#${id}`);
    await press(page, "Enter", "Enter");
    await picture(page);
    assert.deepEqual([await page.isDisabled(`#${id}`), await page.evaluate("document.activeElement.id")], [true, id]);
  }
});

visit("clicked: the keys go on from a click", CHESS, async (page) => {
  await click(page, 3, 3);
  await press(page, "s");
  assert.equal(await page.inputValue("#from"), "d4");
  await page.click("#fit");
  await press(page, "ArrowRight", "g");
  await shows(page, "answer", /^3 moves$/);
});

visit("arrows: they move a view that is far out, and do not zoom it", "#board=plane&from=0,0&to=5000,0", async (page) => {
  const labels = await writing(page);
  await page.focus("canvas");
  await press(page, "ArrowUp", "ArrowUp");
  await shows(page, "readout", /^5000,[1-9]\d: /);
  assert.deepEqual(await writing(page), labels);
});

visit("buttons: they stay put as the key changes", "#board=plane&from=0,0&to=7,4&blocked=2,1", async (page) => {
  const before = await page.locator("#zoom-out").boundingBox();
  await page.click("#zoom-out", { clickCount: 3 });
  await page.click("#zoom-out", { clickCount: 3 });
  await page.click("#unblock");
  await page.waitForSelector("#scale:text('patch')");
  assert.deepEqual(await page.locator("#zoom-out").boundingBox(), before);
});
