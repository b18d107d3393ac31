// The answers are the command's, and those that the manual shows.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import * as knight from "knight-moves";

/** @type {(path: string) => string} */
const read = (path) => readFileSync(`${process.env.CHECKOUT}/${path}`, "utf8");

/** @type {(words: string, settings: object, squares?: string[]) => import("node:child_process").SpawnSyncReturns<string>} */
function command(words, settings, squares = []) {
  const flags = Object.entries(settings).map(([flag, value]) => (value === true ? `--${flag}` : `--${flag}=${value}`));
  return spawnSync("knight", [...words.split(" "), ...flags, ...squares], { encoding: "utf8" });
}

/** @type {(ask: () => unknown) => unknown} */
function orRefused(ask) {
  try {
    return ask();
  } catch (error) {
    assert(error instanceof RangeError, String(error));
    return "refused";
  }
}

/** Squares that are given as text come back as text, where the command's JSON has pairs. */
const asText = (/** @type {unknown} */ squares) => (Array.isArray(squares) ? squares.map(String) : squares);

test("one list of questions goes through the package and the command", () => {
  /** @type {({ from: string, to: string, board: string } & knight.Settings & knight.Stops<string>)[]} */
  const questions = JSON.parse(read("tests/questions.json"));
  for (const { from, to, ...options } of questions) {
    /** @type {(words: string, key: string, squares?: string[]) => any} */
    const expected = (words, key, squares = [from, to]) => {
      const { status, stdout } = command(`${words} --json`, options, squares);
      return status === 2 ? "refused" : JSON.parse(stdout)[key];
    };
    /** @type {(ask: () => unknown, value: unknown) => void} */
    const agrees = (ask, value) => assert.deepEqual(orRefused(ask), value, `${ask} ${from} ${to} ${JSON.stringify(options)}`);
    agrees(() => knight.distance(from, to, options), expected("distance", "moves"));
    agrees(() => knight.route(from, to, options), asText(expected("route", "route")));
    const { status, stderr } = command("distance", options, [from, to]);
    // The command does not say that a goal is a wall. Only such a goal is unreachable from itself.
    const plain = command("distance", options, [to, to]).status === 1 ? "the goal is blocked" : "there is no route";
    agrees(() => knight.whyUnreachable(from, to, options), [null, stderr.slice("note: ".length, -1) || plain, "refused"][Number(status)]);
    if (options.visit) continue;
    agrees(() => Number(knight.countRoutes(from, to, options)), expected("count", "count"));
    const routes = expected("route --all", "routes");
    agrees(() => [...knight.allRoutes(from, to, options)], Array.isArray(routes) ? routes.map(asText) : routes);
    if (options.via || !options.board.includes("x")) continue;
    const rows = expected("map", "moves", [from]);
    agrees(() => knight.distanceField(from, options).reverse(), rows);
    agrees(() => knight.ringSizes(from, options), expected("rings", "rings", [from]));
  }
  assert(questions.length > 30);
});

test("texts are read by the shared rules", () => {
  /** @type {Record<string, [string, string | null][]>} */
  const { squares, boards } = JSON.parse(read("tests/text-cases.json"));
  for (const [text, square] of squares) assert.equal(orRefused(() => knight.distance(text, square ?? "0,0", { board: "plane" })), square ? 0 : "refused", text);
  for (const [text, board] of boards) assert.equal(orRefused(() => knight.distance("a1", "a1", { board: text })), board ? 0 : "refused", text);
});

test("a seed gives the command's puzzles, though usize has 32 bits here", () => {
  for (const [length, settings] of /** @type {const} */ ([[3, { unique: true }], [9, { board: 40, count: 2500 }], [4_000_000_000, { board: "plane" }]])) {
    const options = { ...settings, seed: 2n ** 64n - 1n };
    const lines = knight.puzzles(length, options).map((trip) => `${trip.join(" ")}\n`);
    assert.equal(lines.join(""), command(`puzzles --length ${length}`, options).stdout);
    assert(lines.length >= 6);
  }
  assert.notDeepEqual(knight.puzzles(3), knight.puzzles(3));
});

test("each example of the manual gives the value in its comment", async () => {
  const blocks = ["docs/javascript.md", "bindings/js/README.md"].flatMap((page) => [...read(page).matchAll(/```js\n(.*?)```/gs)]);
  for (const [place, [, code]] of blocks.entries()) {
    const checked = code.replace(/^(\s*)(\w.*); \/\/ (.*)$/gm, "$1assert.deepEqual($2, $3);");
    assert.notEqual(checked, code);
    writeFileSync(`example-${place}.js`, `import assert from "node:assert/strict";\n${checked}`);
    await import(`../example-${place}.js`);
  }
  assert(blocks.length >= 5);
});

test("the types declare every export and method, and no other", () => {
  const types = read("bindings/js/index.d.ts");
  const declared = [...types.matchAll(/^export (?:const|class) (\w+)/gm)].map(([, name]) => name).sort();
  assert.deepEqual(Object.keys(knight), declared);
  const methods = Object.getOwnPropertyNames(knight.Solver.prototype).sort();
  assert.deepEqual(methods, [...declared.filter((name) => name !== "Solver"), "constructor", "setBlocked"].sort());
});
