// What a student reads: the three methods, their table, and the reasons.

import assert from "node:assert/strict";
import { open, shows, visit } from "./visit.js";

visit("working: each formula has its numbers", "#board=plane&from=0,0&to=100,3", async (page) => {
  await shows(page, "greedy", /^\(100,\s3\) → \(98,\s2\).*\n.*costs 2\.\nTotal: 49 \+ 2 = 51$/);
  await shows(page, "reduction", /⌊\(2·3 − 100 − 1\)\/3⌋\) = 0\n.*⌊\(100 − 0 − 1\)\/2⌋ = 49\n.*\nTotal: 49 \+ 0 \+ 2 = 51/);
  await shows(page, "closed", /y = 3 ≤ δ, so\n97 − 2·⌊\(97 − 3\)\/4⌋ = 97 − 2·23 = 51\nTotal: 51/);
  assert(await page.$eval("#greedy", (text) => text.scrollHeight <= text.clientHeight));
  assert(await page.$eval(".working", (it) => it.getBoundingClientRect().top >= innerHeight), "the first screen is plain");
  await page.fill("#to", "(2, 2)");
  await shows(page, "closed", /y = 2 > δ.*\n.* = 2\n.*exceptions, so add 2\.\nTotal: 4/);
  await page.fill("#to", "7,6");
  await shows(page, "greedy", /\(2,\s2\) costs 2, not 4, because the last move can be taken back/);
});

visit("table: the entry in use is marked", "", async (page) => {
  await shows(page, "at-the-start", /start032214$/);
  await shows(page, "after-a-move", /move012212$/);
  for (const [to, entry] of [["2,2", "at-the-start 6"], ["4,3", "after-a-move 6"], ["-1,3", "after-a-move 2"], ["100,0", "after-a-move 5"]]) {
    await page.fill("#to", to);
    const marked = await page.$$eval("td[aria-current=true]", (cells) => cells.map((it) => `${it.parentElement?.id} ${/** @type {HTMLTableCellElement} */ (it).cellIndex}`));
    assert.deepEqual(marked, [entry]);
  }
  await page.locator("table").scrollIntoViewIfNeeded();
});

visit("correction: the edges and the walls each have their line", "", async (page) => {
  await shows(page, "correction", /^The plane has no edges/);
  await open(page, "#board=8x8&from=a1&to=b2&blocked=3,3");
  await shows(page, "correction", /^This board's edges add 2: 4 moves\.\nThe blocked squares add nothing: 4 moves\.$/);
  await open(page, "#board=quadrant&from=0,0&to=0,2&leaper=camel");
  await shows(page, "plane", /^On the empty plane: 2 moves\.$/);
  await shows(page, "correction", /^This board's edges add nothing: 2 moves\.$/);
});

visit("reasons: the simple ones are given", "", async (page) => {
  for (const [address, reason] of /** @type {const} */ ([
    ["board=8x8&from=a1&to=a2&leaper=camel", /^This piece keeps to squares of one colour/],
    ["board=plane&from=0,0&to=3,0&leaper=2,4", /multiples of 2, and the way/],
    ["board=plane&from=0,0&to=2,0&leaper=alfil", /x \+ y by a multiple of 4, and the way/],
    ["board=plane&from=0,0&to=1,0&leaper=0,0", /never leaves its square/],
    ["board=3x3&from=b2&to=a1", /^Every move from b2 leaves the board/],
    ["board=3x3&from=a1&to=b2", /^No move on this board lands on b2/],
    ["board=2x9&from=a1&to=a2", /too little room/],
    ["board=8x8&from=a1&to=h8&blocked=1,2;2,1", /^Every move from a1 is barred/],
    ["board=3x9&from=a1&to=a9&blocked=0,4;1,4;2,4;0,5;1,5;2,5", /^The blocked squares cut the goal off/],
    ["board=8x8&fen=8/8/8/8/8/8/8/N7+w&leaper=horse&blocked=a2;b1&from=a1&to=e5", /^The blocked squares cut/],
    ["board=8x8&fen=8/8/8/8/8/8/P7/N7+w&leaper=horse&blocked=b1&from=a1&to=e5", /^The blocked squares and the other pieces, taken together, cut/],
  ])) {
    await open(page, `#${address}`);
    await shows(page, "answer", /^Unreachable$/);
    await shows(page, "reason", reason);
  }
});
