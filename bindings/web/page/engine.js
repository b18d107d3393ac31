// The crate, as WebAssembly. Every distance and route on the page comes from here.

import wasm from "knight.wasm";

/** @typedef {[bigint, bigint]} Square */
/** @typedef {"plane" | "quadrant" | [bigint, bigint]} Board */
/** @typedef {"off board" | "unreachable" | "out of range" | "workspace full"} Failure */

/** @type {(Failure | undefined)[]} */
const FAILURES = [undefined, "off board", "unreachable", "out of range", "workspace full"];

/** @type {Square[]} */
let emitted = [];
/** @type {Set<string>} */
let blockedNow = new Set();

const { instance } = await WebAssembly.instantiate(wasm, {
  page: {
    emit: (/** @type {bigint} */ a, /** @type {bigint} */ b) => emitted.push([a, b]),
    is_blocked: (/** @type {bigint} */ x, /** @type {bigint} */ y) => blockedNow.has(`${x},${y}`),
  },
});

/** @type {(name: string, ...numbers: (bigint | number)[]) => Square[] | Failure} */
function call(name, ...numbers) {
  emitted = [];
  return FAILURES[/** @type {Function} */ (instance.exports[name])(...numbers)] ?? emitted;
}

/** @type {(board: Board) => [bigint, bigint]} */
const sides = (board) => (board === "plane" ? [0n, 0n] : board === "quadrant" ? [-1n, 0n] : board);

/** @type {(pair: Square) => Square} */
const unsigned = ([a, b]) => [BigInt.asUintN(64, a), BigInt.asUintN(64, b)];

/** @type {(board: Board, from: Square, to: Square) => { moves: bigint, formula: bigint } | Failure} */
export function measure(board, from, to) {
  // The view reaches past 64 bits, where a call would wrap around.
  if (to.some((value) => BigInt.asIntN(64, value) !== value)) return "off board";
  const result = call("measure", ...sides(board), ...from, ...to);
  if (typeof result === "string") return result;
  const [moves, formula] = unsigned(result[0]);
  return { moves, formula };
}

/** @type {(board: Board, square: Square) => boolean} */
export const contains = (board, square) => measure(board, square, square) !== "off board";

/**
 * The three methods on the plane. `walk` has the offset, and then up to `steps` greedy moves.
 * @param {Square} from
 * @param {Square} to
 * @param {number} steps
 */
export function working(from, to, steps) {
  const result = /** @type {Square[]} */ (call("working", ...from, ...to, steps + 1));
  const [[nX, nY], rest, [plane, formula], ...walk] = result.map(unsigned);
  return { nX, nY, rest, plane, formula, walk };
}

/** @type {(board: Board, from: Square, to: Square, squares: number) => Square[] | Failure} */
export const route = (board, from, to, squares) => call("route", ...sides(board), ...from, ...to, squares);

/** @type {(board: Board, from: Square, to: Square, blocked: Set<string>) => Square[] | Failure} */
export function detour(board, from, to, blocked) {
  blockedNow = blocked;
  return call("detour", ...sides(board), ...from, ...to);
}
