// A user's program, which `tsc --strict` must accept with the installed package.

import { Chess } from "chess.js";
import { type KnightError, Solver, allRoutes, bestMoves, countRoutes, diameter, distance, distanceField, distances, puzzles, ringSizes, route } from "knight-moves";

/** It compiles only if the value has exactly that type. */
const is = <Expected>() => <Actual>(_value: Actual & ([Actual, Expected] extends [Expected, Actual] ? unknown : never)) => {};

const corner = [0, 0];
is<number | null>()(distance(corner, [2, 2], { board: 3 }));
is<bigint | null>()(distance([0n, 0n], [2n, 2n]));
is<bigint | null>()(distance([0n, 0n], null, { via: [[2n, 2n]] }));
is<number | null>()(distance("a1", ["h8", "e4"], { fen: new Chess(), safe: true }));
is<bigint | null>()(countRoutes("a1", "h8", { via: "d4" }));
is<string[] | null>()(route(new Set(["a1", "h1"]), "e3"));
is<[number, number][] | null>()(route([0, 0], [5, 5], { leaper: [2, 3], avoid: [[2, 3]] }));
is<[bigint, bigint][][]>()([...allRoutes([0n, 0n], [3n, 3n])]);
is<[number, number][] | null>()(route(null, null, { maze: ["..G", "K.."], topDown: false }));
is<(number | null)[]>()(distances("a1", ["b2", "h8"]));
is<(number | null)[][]>()(distanceField([0, 0], { window: [[0, 0], [3, 3]] }));
is<[string, string][]>()(puzzles(3, { fen: new Chess(), unique: true }));
is<number | null>()(diameter({ board: [8, 9], leaper: "zebra" }));
is<number | bigint | null>()(diameter({ board: 8n }));
is<number[]>()(ringSizes("a1", { upTo: 3 }));

const solver = new Solver({ moves: [[1, 2], [[2, 1], [1, 0]]], maze: [[false, true]] });
solver.setBlocked([0, 0], false);
puzzles(3, { unique: true, seed: 1 }).map(([start, goal]) => solver.whyUnreachable(start, goal));
export const isOffBoard = (error: unknown) => (error as KnightError).code === "off-board";

// @ts-expect-error: the option is misspelt.
distance("a1", "b2", { bord: 8 });
// @ts-expect-error: a method takes no settings.
solver.distance("a1", "b2", { board: 8 });
// @ts-expect-error: a count has no best order.
countRoutes("a1", "b2", { visit: ["c2"] });
// @ts-expect-error: a hint has one start.
bestMoves(["b1", "g1"], "e5");
// @ts-expect-error: these puzzles are pairs of numbers.
is<[string, string][]>()(puzzles(3, { board: 30 }));
// @ts-expect-error: there may be no route.
distance("a1", "b2").toFixed();
// @ts-expect-error: the helper above can fail.
is<string>()(distance("a1", "b2"));
