// Whatever the fields hold, the board stays and the words are the page's own.

import assert from "node:assert/strict";
import { CHESS, PHONE, click, frame, open, picture, shows, textOn, visit } from "./visit.js";

for (const [screen, options] of Object.entries({ desk: {}, phone: PHONE })) {
  visit(`steady-${screen}: no text moves the board or blanks it`, `${CHESS}&unknown`, async (page) => {
    const before = await frame(page);
    for (const text of ["-", "-2,-2", "", "1.000,1e99", "9".repeat(90)]) {
      await page.fill("#to", text);
      await shows(page, "to-error", /./);
      assert.deepEqual([await frame(page), await textOn(page, 7, 7)], [before, "6"]);
    }
    for (const list of ["board", "leaper"]) {
      await page.selectOption(`#${list}`, "other");
      await page.fill(`#other-${list}`, "?");
      assert.deepEqual(await frame(page), before);
    }
  }, options);

  visit(`long-${screen}: the longest numbers can be read back`, "#board=plane&from=0,0&to=1,1", async (page) => {
    const [low, high] = [-(2n ** 63n), 2n ** 63n - 1n];
    await open(page, `#board=${high}x${high}&from=${low},${low}&to=${high},${high}`);
    assert(await page.$$eval("#question textarea", (all) => all.every((it) => it.scrollHeight <= it.clientHeight + 1 && it.scrollWidth <= it.clientWidth)));
  }, options);
}

visit("repair: a click mends a square that a new board left outside", "#board=plane&from=-3,0&to=20,9", async (page) => {
  await page.selectOption("#board", "8x8");
  await shows(page, "answer", /^$/);
  await click(page, 4, 2);
  await click(page, 0, 0);
  await shows(page, "answer", /^2 moves$/);
});

visit("typing: half a square leaves the view as it is", "#board=plane&from=0,0&to=7,4", async (page) => {
  await page.fill("#to", "-");
  const before = await picture(page);
  await page.fill("#to", "-2,");
  await page.press("#to", "Enter");
  assert.deepEqual([await picture(page), await page.inputValue("#to")], [before, "-2,"]);
});

visit("messages: they speak of typing, not of files", "", async (page) => {
  for (const [text, message] of /** @type {const} */ ([
    ["1e12,0", /^Write “1e12” out in digits\.$/],
    ["1.000,2", /^Write “1\.000” without the point\.$/],
    ["1,000,000,5", /no commas or spaces inside/],
    ["1,000", /no commas or spaces inside/],
    ["3", /^Write a square as x,y or as a name such as e4\.$/],
  ])) {
    await page.fill("#to", text);
    await shows(page, "to-error", message);
  }
});

visit("subject: the answer names its piece and its board", "#board=plane&from=a1&to=b2", async (page) => {
  await shows(page, "subject", /^Knight on the plane, not a chess board$/);
  await page.selectOption("#board", "8x8");
  await page.selectOption("#leaper", "zebra");
  await shows(page, "subject", /^Zebra on the chess board$/);
  assert.doesNotMatch(await page.innerText(".working"), /takes (4|four)/);
});
