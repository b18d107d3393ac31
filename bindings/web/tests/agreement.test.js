// One list of questions, through the page and the command. Python's tests take the same list.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { open, textOn, visit } from "./visit.js";

/** @type {Record<string, string | true>[]} */
const QUESTIONS = JSON.parse(readFileSync(new URL("../../../tests/questions.json", import.meta.url), "utf8"));

/** @type {(name: string, question: Record<string, string | true>) => { status: number | null, stdout: string, stderr: string }} */
function knight(name, { from, to, ...settings }) {
  const flags = Object.entries(settings).map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${value}`));
  const ends = name === "map" ? ["--json", from] : [from, to];
  return spawnSync("knight", [name, ...flags, ...ends.map(String)], { encoding: "utf8" });
}

/** @type {(question: Record<string, string | true>) => string} */
const address = ({ avoid, safe, ...rest }) => `#${new URLSearchParams({ ...(avoid && { blocked: String(avoid) }), ...(safe && { safe: "yes" }), ...rest })}`;

visit("agreement: the page answers as the command does", "", async (page) => {
  const statuses = new Set();
  // The page has no stops.
  for (const question of QUESTIONS.filter((it) => !it.visit && !it.via)) {
    await open(page, address(question));
    const [answer, route, routes, reason] = await Promise.all(["answer", "route", "routes", "reason"].map((id) => page.innerText(`#${id}`)));
    const [{ status, stdout, stderr }, label] = [knight("route", question), JSON.stringify(question)];
    statuses.add(status);
    if (status === 0) {
      const squares = stdout.trim().split("\n");
      const shown = [parseInt(answer), route.split(" → "), routes.replace(/\D/g, "")];
      assert.deepEqual(shown, [squares.length - 1, squares, knight("count", question).stdout.trim()], label);
    } else {
      assert.equal(answer, status === 1 ? "Unreachable" : "", label);
      if (status === 1 && stderr) assert.equal(`note: ${reason.toLowerCase().slice(0, -1)}\n`, stderr, label);
    }
    if (status === 2 || question.board !== "8x8") continue;
    // The middle of the board has no start, and a piece's number stands in its corner.
    /** @type {(number | null)[][]} */
    const map = JSON.parse(knight("map", question).stdout).moves;
    for (const [x, y] of [[2, 3], [4, 4], [5, 2]]) {
      const text = await textOn(page, x, y);
      assert.equal(/^\d+$/.test(text ?? "") ? Number(text) : null, map[7 - y][x], `${label} at ${x},${y}`);
    }
  }
  assert.deepEqual([...statuses].sort(), [0, 1, 2]);
});
