// The command's sheet of puzzles, printed by the browser. The PDFs go beside the screenshots.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { PAGE, visit } from "./visit.js";

const DRILL = ["--safe", "--fen", "5N2/8/8/3q4/8/8/8/8 w", "--length", "4"];

/** @type {(flags: string[]) => string} */
const sheet = (flags) => execFileSync("knight", ["puzzles", "--sheet", "--seed", "1", ...flags], { encoding: "utf8" });

visit("sheet: six puzzles fill a page of A4 or Letter, and the solutions have their own", "", async (page) => {
  await page.goto("about:blank");
  /** @type {[string, string[], number][]} */
  const cases = [
    ["one", ["--length", "3", "--count", "1"], 2],
    ["twelve", ["--length", "3", "--count", "12"], 2 + 2],
    ["thirteen", ["--length", "3", "--count", "13"], 3 + 2],
    ["drill", DRILL, 2],
    ["far", ["--length", "5", "--board", "9223372036854775807", "--leaper", "knight+zebra"], 2],
    ["tall", ["--length", "5", "--board", "3x16"], 2],
  ];
  for (const [name, flags, pages] of cases) {
    await page.setContent(sheet(flags));
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format, path: new URL(`screenshots/sheet-${name}-${format}.pdf`, PAGE).pathname });
      assert.equal(pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length, pages, `${name} on ${format}`);
    }
    const boxes = await page.$$eval(".puzzles figure", (figures) => figures.map((it) => [it.scrollHeight - it.clientHeight, it.children[0].clientHeight]));
    assert.ok(boxes.every(([overflow, height]) => overflow === 0 && height > 180), `${name}: ${boxes}`);
  }
});

visit("sheet in grey: it has no colour, and needs no chess font", "", async (page) => {
  await page.goto("about:blank");
  await page.setContent(sheet(DRILL));
  const paints = await page.$$eval("body *", (all) => all.map((it) => getComputedStyle(it)).flatMap((it) => [it.color, it.fill, it.stroke, it.backgroundColor]));
  const colours = [...new Set(paints)].filter((paint) => !/^(none|rgba?\((\d+), \2, \2\b.*)$/.test(paint));
  assert.deepEqual(colours, []);
  assert.doesNotMatch(await page.content(), /[♔-♟]|@font-face/);
});
