// Drives the built page in Chromium, from disk. Screenshots go beside it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */

const PAGE = new URL("../../target/knight.html", import.meta.url);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/**
 * A test that also fails on any console error, and on any request but for the page itself.
 * @type {(name: string, address: string, steps: (page: Page) => Promise<void>, options?: BrowserContextOptions) => void}
 */
function visit(name, address, steps, options = {}) {
  test(name, async () => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, reducedMotion: "reduce", ...options });
    /** @type {string[]} */
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().split("#")[0] !== PAGE.href && faults.push(request.url()));
    await page.goto(PAGE.href + address);
    await page.waitForSelector("#from[aria-invalid]");
    await steps(page);
    await page.screenshot({ path: new URL(`screenshots/${name.split(":")[0]}.png`, PAGE).pathname });
    await page.close();
    assert.deepEqual(faults, []);
  });
}

/** @type {(page: Page, id: string, expected: RegExp) => Promise<void>} */
const shows = async (page, id, expected) => assert.match((await page.textContent(`#${id}`)) ?? "", expected);

/** @type {(page: Page) => Promise<string>} */
const picture = (page) =>
  page.$eval("canvas", async (canvas) => {
    await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });

/**
 * The pixel of a square of a chessboard that fills the view.
 * @type {(page: Page, x: number, y: number) => Promise<[number, number]>}
 */
async function pixel(page, x, y) {
  const box = await page.locator("canvas").boundingBox();
  assert(box);
  const size = box.height / 9.2;
  return [box.x + box.width / 2 + (x - 3.5) * size, box.y + box.height / 2 - (y - 3.5) * size];
}

visit("plane: the working of the three methods", "", async (page) => {
  await page.fill("#to", "(2, 2)");
  await shows(page, "answer", /^4 moves$/);
  await shows(page, "closed", /give 2\.\n.*overrides it: 4/);
  await page.fill("#to", "7,6");
  await shows(page, "greedy", /^\(7,\s6\) → \(5,\s5\) → \(4,\s3\) → \(2,\s2\)/);
  await shows(page, "reduction", /n_x = 2, n_y = 1.*\n2 \+ 1 \+ 2 = 5/);
});

visit("far: exact over the whole range", "#from=-9223372036854775808,0&to=9223372036854775807,0", async (page) => {
  await shows(page, "answer", /^9223372036854775809 moves$/);
  await page.click("#show-to");
  await page.hover("canvas");
  await shows(page, "readout", /^9223372036854775807,0: 9223372036854775809 moves$/);
  await page.click("#fit");
});

visit("boards: corners and narrow ones", "#board=quadrant&from=0,0&to=1,1", async (page) => {
  await shows(page, "correction", /add 2: 4 moves/);
  await page.fill("#board", "3");
  await shows(page, "answer", /^Unreachable$/);
  await page.click("a >> nth=2");
  await page.waitForSelector("#answer:text-is('5 moves')");
});

visit("mouse: click, drag, block and share", "#board=8x8&from=a1&to=h8", async (page) => {
  await page.mouse.click(...(await pixel(page, 4, 2)));
  await shows(page, "answer", /^2 moves$/);
  await page.check("[value=block]");
  await page.mouse.click(...(await pixel(page, 2, 1)));
  await shows(page, "answer", /^4 moves$/);
  await page.mouse.move(...(await pixel(page, 0, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, 7, 7)), { steps: 5 });
  await page.mouse.up();
  await page.waitForURL(/#board=8x8&from=7,7&to=4,2&blocked=2,1$/);
});

visit("view: pans and zooms", "#board=8x8&from=a1&to=h8", async (page) => {
  const start = await pixel(page, 3, 3);
  await page.mouse.move(...start);
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, 5, 3)), { steps: 2 });
  await page.mouse.up();
  await page.mouse.move(...start);
  await shows(page, "readout", /^1,3: /);
  const before = await picture(page);
  await page.click("#zoom-out");
  assert.notEqual(await picture(page), before);
});

visit("keys: no pointer is needed", "#from=0,0&to=2,1", async (page) => {
  await page.focus("canvas");
  for (const key of ["b", "ArrowRight", "ArrowRight", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await shows(page, "remark", /2 moves on the empty board/);
  await shows(page, "answer", /^4 moves$/);
});

// Shared addresses must open for good, so this one may never change.
visit("stored: an address opens", "#board=8x8&from=0,0&to=7,7&blocked=1,2;2,1", async (page) => {
  await shows(page, "answer", /^Unreachable$/);
  await page.click("#unblock");
  await shows(page, "answer", /^6 moves$/);
});

visit("errors: beside their field, and only ever text", "#from=<img src=x>&board=<b>&blocked=<i>", async (page) => {
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.inputValue("#from"), "<img src=x>");
  await shows(page, "board-error", /plane, quadrant/);
  await shows(page, "remark", /Unreadable blocked/);
  await page.fill("#board", "5x5");
  await page.fill("#from", "9223372036854775808,0");
  await shows(page, "from-error", /64 bits/);
  await shows(page, "to-error", /off the board/);
  await shows(page, "answer", /^$/);
});

visit("moving: the route is animated", "#to=20,9", async (page) => {
  const before = await picture(page);
  await page.waitForTimeout(300);
  assert.notEqual(await picture(page), before);
}, { reducedMotion: "no-preference" });

visit("phone: dark and narrow", "#board=8x8&from=a1&to=b2&blocked=3,3", async (page) => {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await page.$eval("body", (body) => getComputedStyle(body).backgroundColor), "rgb(21, 24, 29)");
}, { viewport: { width: 360, height: 800 }, colorScheme: "dark" });
