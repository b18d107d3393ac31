// What JavaScript's values mean, what is refused, and what a refusal leaves behind.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as typed from "knight-moves";

/** These calls are wrong on purpose. */
const { Solver, allRoutes, bestMoves, countRoutes, diameter, distance, distanceField, distances, iterRoute, nearest, puzzles, ringSizes, route, whyUnreachable } = /** @type {any} */ (typed);

const [LOW, HIGH, SAFE] = [-(2n ** 63n), 2n ** 63n - 1n, Number.MAX_SAFE_INTEGER];

test("an answer has the form of its question", () => {
  for (const [answer, expected] of [
    [distance([LOW, 0n], [HIGH, 0n]), 2n ** 63n + 1n],
    [distance([0, 0], [2, 2n]), 4n],
    [distance([0, 0], [2, 2], { board: 9n, avoid: [[5n, 5n]] }), 4],
    [distance([-0, 0], Int32Array.of(2, 1)), 1],
    [distance([0, 0], [1, 1], { board: 3 }), null],
    [countRoutes([0, 0], [1, 1], { board: 3 }), null],
    [[...allRoutes([0, 0], [1, 1], { board: 3 })], []],
    [route([0n, 0n], [2n, 1n]), [[0n, 0n], [2n, 1n]]],
    [route([1, 1], "c2", { board: 8, oneBased: true }), [[1, 1], [3, 2]]],
    [route("a1", "b2", { board: "plane" }), ["0,0", "-1,2", "1,1"]],
    [route(null, null, { maze: "..G\nK..", topDown: true }), [[0, 1], [2, 0]]],
    [route([0, 0], undefined, { via: new Set([[2, 1]]), board: undefined, fen: null }), [[0, 0], [2, 1]]],
    [bestMoves("a1", "d4"), ["c2", "b3"]],
    [nearest([0, 0], [[7, 7], [3, 3], [4, 2]]), [[3, 3], [4, 2]]],
    [[diameter({ board: 8 }), diameter({ board: [8n, 8n] }), diameter({ board: 3 })], [6, 6n, null]],
    [distances([[0, 0], [1, 1]], [2, 2], { board: 3 }), [4, null]],
    [[distances("a1", "b2"), distances([], "b2"), distances(["a1"], new Set(["b2"]))], [[4], [], [4]]],
    [distanceField([0n, 0n], { window: [[1, 1], [2, 1]] }), [[2n, 1n]]],
    [distanceField([0, 0], { maze: [[0, 0, 0], [false, true, 0]] }), [[0, null, null], [null, null, 1]]],
    [distance([0, 0], [2, 1], { moves: [[[2, 1], [1, 0]], [1, 1], [1, 0]], avoid: "1,0" }), 2],
    [puzzles(1, { board: [3n, 2n], moves: "2,1" }), [[[0n, 0n], [2n, 1n]]]],
  ]) {
    assert.deepEqual(answer, expected);
  }
});

test("a goal that is a wall is named as the reason", () => {
  const reasons = [["h8"], ["b3", "c2"], []].map((avoid) => whyUnreachable("a1", "h8", { avoid }));
  assert.deepEqual(reasons, ["the goal is blocked", "there is no route", null]);
});

test("a long route comes a square at a time", () => {
  const [first, second] = iterRoute([0n, 0n], [10n ** 18n, 5n * 10n ** 17n]);
  assert.deepEqual([first, second], [[0n, 0n], [2n, 1n]]);
  assert.deepEqual([...iterRoute([0, 0], [2000, 7])], route([0, 0], [2000, 7]));
});

test("each error names its cause, and leaves the package usable", () => {
  const solver = new Solver({ board: 8, avoid: ["c2"] });
  const hostile = { get board() { throw new SyntaxError("the user's own"); } };
  for (const [call, code, words] of /** @type {[() => unknown, string | undefined, RegExp][]} */ ([
    [() => distance([0, 0], [1.5, 0]), "invalid", /^goal: 1\.5 is not an integer$/],
    [() => distance([NaN, 0], [1, 0]), "invalid", /^start: NaN is not/],
    [() => distance([0, 0], [1, 0], { avoid: [[0, Infinity]] }), "invalid", /^avoid: Infinity is not/],
    [() => distance([2 ** 53, 0], [1, 0]), "invalid", /9007199254740992 is not a safe integer.*bigint/],
    [() => distance([HIGH + 1n, 0n], [1, 0]), "invalid", /9223372036854775808 is not from/],
    [() => distance([0, 0], [1, 0], { board: 2.5 }), "invalid", /^board: 2\.5/],
    [() => distance([0, 0], [1, 0], { board: 0 }), "invalid", /^board: a side must be at least 1/],
    [() => distance("a1", "b2", { bord: 8 }), "argument", /unknown option "bord"; the options are visit, via, board/],
    [() => distance("a1", "b2", { one_based: undefined }), "argument", /"one_based"/],
    [() => solver.distance("a1", "b2", { board: 8 }), "argument", /a Solver takes it when it is made/],
    [() => new Solver({ via: [] }), "argument", /"via"/],
    [() => countRoutes("a1", "b2", { visit: [] }), "argument", /"visit"/],
    [() => distance("a1", "b2", 8), "argument", /the options must be an object, not 8/],
    [() => distance("a1", "b2", new Map([["board", 8]])), "argument", /the options must be an object/],
    [() => distance(0, 0, 2, 2), "argument", /takes 2 arguments and then the options, but it got 4 in all/],
    [() => distance(0, 63), "argument", /^start must be a square.*not 0$/],
    [() => distance({ x: 0, y: 0 }, "b2"), "argument", /^start must be a square.*not an object$/],
    [() => distance([0, 0, 0], [1, 1]), "argument", /not an array of 3/],
    [() => distance([0, "0"], [1, 1]), "argument", /must be an integer, not "0"/],
    [() => distance(["0", "0"], [1, 1]), "argument", /^a coordinate of start must be a number, not "0"$/],
    [() => distance("a1", { via: ["b3"] }), "argument", /pass null as the goal/],
    [() => distance("a1", "b3", new (class { fen() { return ""; } })()), "argument", /\{ fen: game \}/],
    [() => distance("a1", "b3", { fen: "8/8/8/8/8/8/8/8", board: 10 }), "invalid", /the position sets the 8x8 board/],
    [() => distance([0, 0], [1, 1], { avoid: [2, 1] }), "argument", /^avoid must be a list of squares.*write \[\[x, y\]\]/],
    [() => distance([0, 0], [1, 1], { moves: [2, 1] }), "argument", /^moves must be a list of offsets/],
    [() => distance([0, 0], []), "invalid", /goal has no squares/],
    [() => distance("a1"), "argument", /a goal is needed/],
    [() => distance("a1", "b2", { safe: "yes", fen: "8/8/8/8/8/8/8/8" }), "argument", /safe must be true or false/],
    [() => distance("a1", "b2", { safe: true }), "argument", /safe needs a position/],
    [() => distance("a1", "b2", { leaper: "camel", moves: "1,2" }), "argument", /not both/],
    [() => distance("a1", "b2", { via: [], visit: [] }), "argument", /not both/],
    [() => distance("a1", "b2", { fen: {} }), "argument", /^fen must be text/],
    [() => distance("a1", "b2", { fen: "8/8" }), "invalid", /^fen: /],
    [() => distance("a1", "b2", { maze: [[0, 2]] }), "argument", /a cell of the maze.*not 2/],
    [() => distance("a1", "b2", { maze: [[0, 0], [0], []] }), "invalid", /equally long/],
    [() => distance([0, 0], [2, 1], { maze: "...\n..." }), "argument", /topDown/],
    [() => route(null, null, { maze: "..G\nK.." }), "argument", /topDown/],
    [() => route("0,0", "2,1", { maze: "...\n..." }), "argument", /topDown/],
    [() => distance("a1", [1, 1]), "invalid", /use the option board to mix notations/],
    [() => solver.distance("a1", "z9"), "off-board", /z9 is off the 8x8 board/],
    [() => distance("f8", "d5", { fen: "8/8/8/3Q4/8/8/8/8" }), "no-side", /side to move/],
    [() => distance([-SAFE, 0], [SAFE, 0], { leaper: "wazir" }), "overflow", /not a safe integer; ask with bigint/],
    [() => countRoutes([0, 0], [10 ** 9, 10 ** 9]), "overflow", /about \d+ digits/],
    [() => allRoutes([HIGH, 0n], [HIGH, 4n]), "out-of-range", /64 bits/],
    [() => route([0, 0], [10 ** 9, 0]), "too-large", /iterRoute/],
    [() => distanceField([0, 0], { board: 10 ** 6 }), "too-large", /smaller window/],
    [() => distanceField([0, 0]), "invalid", /endless/],
    [() => distances(["a1"], ["b2", "c3"]), "invalid", /1 starts, but 2 goals/],
    [() => ringSizes([0, 0]), "invalid", /upTo/],
    [() => puzzles(-1), "invalid", /^length: -1 is not from 0/],
    [() => distance("a1", "b2", hostile), undefined, /the user's own/],
  ])) {
    assert.throws(call, (/** @type {typed.KnightError} */ error) => error instanceof Error && error.code === code && words.test(error.message), String(call));
    assert.deepEqual([distance("a1", "e3"), solver.distance("a1", "e3")], [2, 4]);
  }
});

test("many errors use up no stack", () => {
  for (let turn = 0; turn < 50_000; turn += 1) assert.throws(() => distance("a1", "z9"), RangeError);
  assert.equal(countRoutes("a1", "h8"), 108n);
});

test("a loop that never yields can drop Solvers without end, and a kept one stays as it was", () => {
  const kept = new Solver({ board: 8 });
  kept.setBlocked("c2");
  kept.setBlocked("b3");
  kept.setBlocked([1, 2], false);
  kept.setBlocked([2, 1], false);
  kept.setBlocked("c2");
  const avoid = Array.from({ length: 300 }, (_, at) => `${at << 20},${at << 21}`).join(" ");
  const before = process.memoryUsage().external;
  for (let turn = 0; turn < 1500; turn += 1) new Solver({ avoid }).distance([0, 0], [2, 2]);
  assert(process.memoryUsage().external - before < 60e6);
  assert.deepEqual(kept.bestMoves("a1", "d4"), ["b3"]);
});
