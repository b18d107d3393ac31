// The page does without whatever the oldest browsers lack, by MDN's tables.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { OLDEST } from "../browsers.js";
import { CHESS, drag, picture, shows, visit } from "./visit.js";

/** @import { CompatData, Identifier } from "@mdn/browser-compat-data" */

/** @type {CompatData} */
const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {(feature: Identifier) => boolean} */
const isTooNew = ({ __compat }) =>
  Object.entries(OLDEST).some(([browser, oldest]) => {
    const versions = [__compat?.support[/** @type {keyof OLDEST} */ (browser)] ?? []].flat();
    return !versions.some((it) => !it.prefix && !it.flags && parseFloat(String(it.version_added).replace("≤", "")) <= oldest);
  });

const TOO_NEW = Object.entries({ ...api, ...javascript.builtins }).flatMap(([owner, members]) =>
  Object.entries(members)
    .filter(([member, feature]) => member !== "__compat" && member !== "constructor" && isTooNew(/** @type {Identifier} */ (feature)))
    .map(([member]) => [owner, member.replace(/_static$/, "")]),
);

/** @param {string[][]} members */
function remove(members) {
  for (const [owner, member] of members) {
    for (const holder of [Reflect.get(window, owner), Reflect.get(window, owner)?.prototype]) {
      if (holder instanceof Object) Reflect.deleteProperty(holder, member);
    }
  }
}

visit("oldest: the page works with every newer member removed", CHESS, async (page) => {
  await page.addInitScript(remove, TOO_NEW);
  await page.reload();
  await page.waitForSelector("#from[aria-invalid]");
  assert.equal(await page.evaluate("CanvasRenderingContext2D.prototype.reset"), undefined);
  await page.fill("#to", "z");
  await picture(page);
  await page.fill("#to", "e3");
  await page.check("[value=block]");
  await drag(page, [2, 1], [2, 3]);
  await page.keyboard.press("+");
  await page.click("#next");
  await picture(page);
  await shows(page, "answer", /^4 moves$/);
});

/** @type {Record<string, string | undefined>} */
const UNIT_FAMILIES = { svh: "viewport_percentage_units_small", cqw: "container_query_length_units" };

test("styles: the oldest browsers know every property and unit", () => {
  const sheet = readFileSync(new URL("../page/style.css", import.meta.url), "utf8");
  const properties = [...sheet.matchAll(/[{;]\s*([a-z][a-z-]*): /g)].map(([, name]) => name);
  assert(properties.length > 50);
  assert.deepEqual(properties.filter((name) => isTooNew(css.properties[name])), []);
  const units = [...sheet.matchAll(/[\s(]\d[\d.]*([a-z]+)/g)].map(([, unit]) => unit).filter((unit) => !["px", "deg", "fr"].includes(unit));
  assert(units.length > 50);
  assert.deepEqual(units.filter((unit) => isTooNew(css.types.length[UNIT_FAMILIES[unit] ?? unit])), []);
});
