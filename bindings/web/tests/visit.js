// Drives the built page in Chromium, from disk. Screenshots go beside it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @typedef {{ text: string, x: number, y: number, size: number, width: number }} Writing */

export const PAGE = new URL("../../../target/knight.html", import.meta.url);
export const CHESS = "#board=8x8&from=a1&to=h8";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** The page needs no network, so the browser is kept from calling home. */
const QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
after(() => browser.close());

/** Records what is written on each canvas, so that a test can read the picture. */
function recordText() {
  /** @type {Writing[]} */
  const written = [];
  Object.assign(window, { written });
  for (const { prototype } of [OffscreenCanvasRenderingContext2D, CanvasRenderingContext2D]) {
    const { fillText, scale } = prototype;
    prototype.fillText = function (text, x, y) {
      written.push({ text, x, y, size: parseFloat(this.font), width: this.measureText(text).width });
      fillText.call(this, text, x, y);
    };
    prototype.scale = function (x, y) {
      if (this instanceof OffscreenCanvasRenderingContext2D) written.length = 0;
      scale.call(this, x, y);
    };
  }
}

/**
 * A test that also fails on any console error, and on any request but for the page itself.
 * @type {(name: string, address: string, steps: (page: Page) => Promise<void>, options?: BrowserContextOptions) => void}
 */
export function visit(name, address, steps, options = {}) {
  test(name, async (context) => {
    const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, reducedMotion: "reduce", ...options });
    context.after(() => page.close());
    /** @type {string[]} */
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().split(/[#?]/)[0] !== PAGE.href && faults.push(request.url()));
    await page.addInitScript(recordText);
    await page.goto(PAGE.href + address);
    await page.waitForSelector("#from[aria-invalid]");
    await steps(page);
    await page.screenshot({ path: new URL(`screenshots/${name.split(":")[0]}.png`, PAGE).pathname });
    assert.deepEqual(faults, []);
  });
}

/** @type {(page: Page, address: string) => Promise<unknown>} */
export const open = (page, address) =>
  page.evaluate((hash) => new Promise((done) => {
    addEventListener("hashchange", () => done(undefined), { once: true });
    location.hash = hash;
  }), address);

/** @type {(page: Page, id: string, expected: RegExp) => Promise<void>} */
export const shows = async (page, id, expected) => assert.match((await page.textContent(`#${id}`)) ?? "", expected);

/** @type {(page: Page) => Promise<unknown>} */
const painted = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** @type {(page: Page) => Promise<string>} */
export const picture = (page) => painted(page).then(() => page.$eval("canvas", (canvas) => canvas.toDataURL()));

/** @type {(page: Page) => Promise<Writing[]>} */
export const writing = (page) => painted(page).then(() => page.evaluate("written"));

/**
 * The red, green and blue of each colour that the style sheet holds under a name.
 * @type {(page: Page, name: string) => Promise<number[][]>}
 */
export async function colours(page, name) {
  const list = await page.$eval(":root", (root, name) => getComputedStyle(root).getPropertyValue(`--${name}`), name);
  return list.trim().split(" ").map((colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));
}

/**
 * How many pixels of the canvas have one of those colours.
 * @type {(page: Page, name: string) => Promise<number>}
 */
export const pixelsOf = (page, name) =>
  painted(page).then(async () => page.$eval("canvas", (canvas, colours) => {
    const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let count = 0;
    for (let at = 0; at < data.length; at += 4) count += Number(colours.some((colour) => colour.every((part, index) => data[at + index] === part)));
    return count;
  }, await colours(page, name)));

/** @type {(page: Page) => Promise<{ x: number, y: number, width: number, height: number }>} */
export const frame = async (page) => (await page.locator("canvas").boundingBox()) ?? assert.fail("no canvas");

/**
 * The page's pixel for a square of a chessboard that fills the view.
 * @type {(page: Page, x: number, y: number) => Promise<[number, number]>}
 */
export async function pixel(page, x, y) {
  const box = await frame(page);
  const size = (Math.min(box.width, box.height) - 52) / 8;
  return [box.x + box.width / 2 + (x - 3.5) * size, box.y + box.height / 2 - (y - 3.5) * size];
}

/** @type {(page: Page, x: number, y: number) => Promise<void>} */
export const click = async (page, x, y) => page.mouse.click(...(await pixel(page, x, y)));

/**
 * What is written last on a square of that chessboard.
 * @type {(page: Page, x: number, y: number) => Promise<string | undefined>}
 */
export async function textOn(page, x, y) {
  const [box, [left, top]] = [await frame(page), await pixel(page, x, y)];
  return (await writing(page)).filter((it) => Math.hypot(box.x + it.x - left, box.y + it.y - top) < 8).at(-1)?.text;
}

/** @type {(page: Page, from: number[], to: number[]) => Promise<void>} */
export async function drag(page, [x1, y1], [x2, y2]) {
  await page.mouse.move(...(await pixel(page, x1, y1)));
  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, x2, y2)), { steps: 2 });
  await page.mouse.up();
}

/**
 * Moves each finger in a straight line. All but the first land at step `late`, and the first may rest before it moves.
 * @type {(page: Page, fingers: number[][][], timing?: { late?: number, rest?: number }) => Promise<void>}
 */
export async function touch(page, fingers, { late = 0, rest = 0 } = {}) {
  const screen = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (let step = 0; step <= 8; step += 1) {
    const all = fingers.map(([[x1, y1], [x2, y2]], id) => ({ id, x: x1 + ((x2 - x1) * step) / 8, y: y1 + ((y2 - y1) * step) / 8 }));
    const type = step === 0 || step === late ? "touchStart" : "touchMove";
    const timestamp = start + step / 100 + (step > 0 ? rest : 0);
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: step < late ? all.slice(0, 1) : all, timestamp });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + rest + 0.5 });
}
