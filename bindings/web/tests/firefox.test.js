// The main path in Firefox, which Playwright can drive only in a build of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

const PAGE = new URL("../../../target/knight.html", import.meta.url);
/** The page needs no network, so the browser is kept from calling home. */
const QUIET = { "network.dns.disabled": true, "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false };

test("firefox: type, click, block and step", async (context) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, extraPrefsFirefox: QUIET });
  context.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.setViewport({ width: 1200, height: 900 });
  await page.goto(PAGE.href);
  await page.waitForSelector("#from[aria-invalid]");
  const text = (/** @type {string} */ id) => page.$eval(`#${id}`, (it) => it.textContent);

  for (const [id, square] of [["#from", "a1"], ["#to", "b2"]]) {
    await page.focus(id);
    await page.$eval(id, (field) => /** @type {HTMLInputElement} */ (field).select());
    await page.keyboard.type(square);
  }
  assert.equal(await text("answer"), "4 moves");

  const box = await page.$eval("canvas", (canvas) => canvas.getBoundingClientRect().toJSON());
  const size = (box.height - 52) / 8;
  /** @type {(x: number, y: number) => Promise<void>} */
  const click = (x, y) => page.mouse.click(box.x + box.width / 2 + (x - 3.5) * size, box.y + box.height / 2 - (y - 3.5) * size);
  await click(4, 2);
  assert.equal(await text("route"), "a1 → c2 → e3");
  await page.click("[value=block]");
  await click(2, 1);
  await page.click("#next");
  assert.match(`${await text("answer")}, ${await text("routes")}`, /^4 moves, 2 of \d+ shortest routes$/);
  await page.screenshot({ path: `${new URL("screenshots/firefox", PAGE).pathname}.png` });
  assert.deepEqual(faults, []);
});
