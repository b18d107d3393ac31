// What an address means, whole or damaged.

import assert from "node:assert/strict";
import { PAGE, click, open, shows, visit } from "./visit.js";

// Shared addresses must open for good, so these may never change.
visit("stored: an address opens", "#board=8x8&from=0,0&to=7,7&blocked=1,2;2,1", async (page) => {
  await shows(page, "answer", /^Unreachable$/);
  await shows(page, "notice", /^$/);
  await page.click("#unblock");
  await shows(page, "answer", /^6 moves$/);
  for (const [address, answer] of /** @type {const} */ ([
    ["#from=a1&to=b2", /^2 moves$/],
    ["#to=20,9", /^11 moves$/],
    ["#board=120x130&from=10,11&to=(1e2,1e1)", /^45 moves$/],
    ["#board=chess&from=%280%2C+0%5D&to=1+1", /^4 moves$/],
    ["#board=9+%C3%97+4&from=0;0&to=a4", /^5 moves$/],
    ["#board=plane&from=0,0&to=1,0&leaper=zebra", /^5 moves$/],
  ])) {
    await open(page, address);
    await shows(page, "answer", answer);
  }
});

visit("damaged: what is plain is read, and the rest is told", "", async (page) => {
  await shows(page, "notice", /^$/);
  for (const [address, answer, notice] of /** @type {const} */ ([
    ["#board=8x8&from=a1&t", /moves/, /“t” is unknown.*“to” is missing, so it is 7,4/],
    ["#oard=8x8&from=a1&to=b2", /^2 moves$/, /“oard” is unknown.*“board” is missing, so it is plane/],
    ["#board=8x8&amp;from=a1&amp;to=b2", /^4 moves$/, /^$/],
    ["#board%3D8x8%26from%3Da1%26to%3Db2", /^4 moves$/, /^$/],
    ["#board=8x8&from=a1&to=h8&block=1,2;2,1", /^Unreachable$/, /“block” is read as “blocked”/],
    ["#board=8x8&from=a1&to=b2&to=h8&blocked=3,", /^4 moves$/, /“to” comes twice.*“3,” is unreadable/],
  ])) {
    await open(page, address);
    await shows(page, "answer", answer);
    await shows(page, "notice", notice);
  }
});

visit("errors: beside their field, and only ever text", "#from=<img src=x>&board=<b>&blocked=<i>&<img>", async (page) => {
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.inputValue("#from"), "<img src=x>");
  await shows(page, "board-error", /^Write a size such as/);
  await shows(page, "notice", /“<i>” is unreadable/);
  await page.fill("#other-board", "5x5");
  await page.fill("#from", "9223372036854775808,0");
  await shows(page, "from-error", /64 bits/);
  await shows(page, "to-error", /7,4 is off the board, which runs from 0,0 to 4,4/);
  await shows(page, "answer", /^$/);
});

/** @import { Page } from "playwright-core" */

/**
 * The beginnings of an address that open with no notice and no error.
 * @type {(page: Page, address: string) => Promise<string[]>}
 */
const silentCuts = (page, address) =>
  page.evaluate((address) => {
    const cuts = [...address].map((_, end) => address.slice(0, end)).slice(2);
    return cuts.filter((cut) => {
      history.replaceState(null, "", cut);
      dispatchEvent(new HashChangeEvent("hashchange"));
      return [...document.querySelectorAll("[role=alert]")].every((alert) => alert.textContent === "");
    });
  }, address);

visit("cut: no character can be lost from the page's own address unnoticed", "", async (page) => {
  for (const [rest, from, to] of [
    ["board=8x8&blocked=1,2;2,1", "a1", "h8"],
    ["board=plane&leaper=1,12&blocked=10,20", "0,0", "100,37"],
    ["board=8x8&fen=5N2/8/8/3q4/8/8/8/8+w&safe=yes&flip=yes", "f8", "e8"],
    ["board=26x26&blocked=1,2", "c12", "k20"],
    ["board=120x130", "10,11", "100,10"],
  ]) {
    await open(page, `#${rest}&from=${from}&to=0,0`);
    await page.fill("#to", to);
    await page.waitForURL((url) => !url.hash.endsWith("to=0,0"));
    const [address, answer] = [new URL(page.url()).hash, await page.textContent("#route")];
    assert.deepEqual(await silentCuts(page, address), []);
    await open(page, address);
    await shows(page, "notice", /^$/);
    assert.equal(await page.textContent("#route"), answer);
  }
});

visit("cut-stored: an older address shows each cut that does not leave a whole one", "", async (page) => {
  const start = "#board=8x8&from=0,0&to=7,7";
  assert.deepEqual(await silentCuts(page, `${start}&blocked=1,2;2,1`), [start, `${start}&blocked=1,2`]);
});

visit("query: ? stands for #, unless it is a tracker's", "?board=8x8&from=a1&to=b2", async (page) => {
  await shows(page, "answer", /^4 moves$/);
  await page.fill("#to", "c2");
  await page.waitForURL(`${PAGE.href}#board=8x8&from=a1&to=c2`);
  await page.goto(`${PAGE.href}?utm_source=mail`);
  await page.waitForSelector("#from[aria-invalid]");
  await shows(page, "notice", /^$/);
});

visit("mended: a notice goes with its cause", "#board=8x8&from=a1", async (page) => {
  await shows(page, "notice", /“to” is missing/);
  await click(page, 1, 1);
  await shows(page, "notice", /^$/);
});

visit("reloaded: names still mean the chess board", "#board=plane&from=0,0&to=2,2", async (page) => {
  for (const origin of ["a reload", "Show me"]) {
    await page.fill("#from", "a1");
    await page.fill("#to", "b2");
    assert.equal(await page.textContent("#answer"), "4 moves", origin);
    await page.click("a >> nth=0");
    await page.waitForSelector("#subject:text('plane')");
  }
});
