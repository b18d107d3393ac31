// The crate, as WebAssembly. Every distance and route on the page comes from here.

import wasm from "knight.wasm";

/** @typedef {[bigint, bigint]} Square */
/** @typedef {"plane" | "quadrant" | [bigint, bigint]} Board */
/** @typedef {"unreachable" | "out of range" | "overflow" | "too large"} Failure */
/** @typedef {{ moves: bigint | Failure | "pending", isOverride: boolean }} Cell */

/** @type {Record<number, Failure | undefined>} */
const FAILURES = {
  [KNIGHT.UNREACHABLE]: "unreachable",
  [KNIGHT.OUT_OF_RANGE]: "out of range",
  [KNIGHT.OVERFLOW]: "overflow",
  [KNIGHT.WORKSPACE_FULL]: "too large",
};

/** What a square of the picture can have in place of a status. */
const [OVERRIDE, PENDING] = [-1n, -2n];

/** @type {Square[]} */
let emitted = [];

const { instance } = await WebAssembly.instantiate(wasm, {
  page: {
    emit: (/** @type {bigint} */ a, /** @type {bigint} */ b) => emitted.push([a, b]),
    milliseconds: () => performance.now(),
  },
});
const exported = /** @type {Record<string, (...numbers: (bigint | number)[]) => number>} */ (instance.exports);

/** @type {(status: number) => Failure} */
function failure(status) {
  const known = FAILURES[status];
  if (!known) throw new Error(`unexpected status ${status}`);
  return known;
}

/** @type {(name: string, ...numbers: (bigint | number)[]) => Square[] | Failure} */
function call(name, ...numbers) {
  emitted = [];
  const status = exported[name](...numbers);
  return status === KNIGHT.OK ? emitted : failure(status);
}

/** @type {(pair: Square) => Square} */
const unsigned = ([a, b]) => [BigInt.asUintN(64, a), BigInt.asUintN(64, b)];

/**
 * Throws the reason why the text cannot be read.
 * @type {(name: string, text: string) => Square[]}
 */
function read(name, text) {
  emitted = [];
  for (const byte of new TextEncoder().encode(text)) exported.push(BigInt(byte), 0n);
  if (exported[name]()) return emitted;
  throw new Error(new TextDecoder().decode(Uint8Array.from(emitted, ([byte]) => Number(byte))));
}

/** @type {(text: string) => { square: Square, isName: boolean }} */
export function readSquare(text) {
  const [square, [isName]] = read("read_square", text);
  return { square, isName: isName === 1n };
}

/** @type {(text: string) => Board} */
export function readBoard(text) {
  const [sides, [kind]] = read("read_board", text);
  return Number(kind) === KNIGHT.PLANE ? "plane" : Number(kind) === KNIGHT.QUADRANT ? "quadrant" : sides;
}

/** @type {(text: string) => [bigint, bigint]} */
export const readLeaper = (text) => read("read_leaper", text)[0];

/**
 * Sets what the questions below are about.
 * @type {(board: Board, legs: [bigint, bigint], walls: Square[]) => void}
 */
export function setScene(board, legs, walls) {
  for (const wall of walls) exported.push(...wall);
  if (typeof board === "string") call("set_scene", KNIGHT[board.toUpperCase()], 0n, 0n, ...legs);
  else call("set_scene", KNIGHT.RECTANGLE, ...board, ...legs);
}

/** @type {(from: Square, to: Square) => bigint | Failure} */
export function measure(from, to) {
  const result = call("measure", ...from, ...to);
  return typeof result === "string" ? result : unsigned(result[0])[0];
}

/** @type {(from: Square, to: Square) => bigint | Failure} */
export function count(from, to) {
  const result = call("count", ...from, ...to);
  return typeof result === "string" ? result : unsigned(result[0]).reduce((low, high) => low + (high << 64n));
}

/** @type {(from: Square, to: Square, squares: number) => Square[] | Failure} */
export const route = (from, to, squares) => call("route", ...from, ...to, squares);

/** @type {(from: Square, to: Square, place: number) => Square[] | Failure} */
export const nthRoute = (from, to, place) => call("nth_route", ...from, ...to, place);

/**
 * The squares where these columns and rows cross, row by row. Both rise, and are on the board.
 * While some are pending, the same call again fills in more.
 * @type {(from: Square, xs: bigint[], ys: bigint[], isKnight: boolean) => Cell[]}
 */
export function survey(from, xs, ys, isKnight) {
  for (const line of [...xs, ...ys]) exported.push(line, 0n);
  const result = /** @type {Square[]} */ (call("picture", ...from, xs.length, Number(isKnight)));
  return result.map(([moves, status]) => ({
    moves: status === PENDING ? "pending" : status > 0n ? failure(Number(status)) : BigInt.asUintN(64, moves),
    isOverride: status === OVERRIDE,
  }));
}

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
