// The crate, as WebAssembly. Every distance and route on the page comes from here.

import packed from "knight.wasm.gz";

/** @typedef {[bigint, bigint]} Square */
/** @typedef {"plane" | "quadrant" | [bigint, bigint]} Board */
/** @typedef {{ text: string, name: string, moves: Square[] }} Piece */
/** @typedef {{ text: string, men: { square: Square, letter: string }[] }} Position A chess position. */
/** @typedef {bigint | { digits: bigint }} Count Its size stands in for one that is too long to work out. */
/** @typedef {"unreachable" | "out of range" | "overflow" | "too large" | "no side"} Failure */
/** @typedef {{ moves: bigint | Failure | "pending", isOverride: boolean }} Cell */

/** The status of an answer that depends on the colour of a knight on an empty start. */
const NO_SIDE = 100;

/** @type {Record<number, Failure | undefined>} */
const FAILURES = {
  [KNIGHT.UNREACHABLE]: "unreachable",
  [KNIGHT.OUT_OF_RANGE]: "out of range",
  [KNIGHT.OVERFLOW]: "overflow",
  [KNIGHT.WORKSPACE_FULL]: "too large",
  [KNIGHT.OTHER_ERROR]: "too large",
  [NO_SIDE]: "no side",
};

/** What a square of the picture can have in place of a status. */
const [OVERRIDE, PENDING] = [-1n, -2n];

/** @type {Square[]} */
let emitted = [];
/** @type {string[]} */
let emittedTexts = [];

const wasm = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
const { instance } = await WebAssembly.instantiate(wasm, {
  page: {
    emit: (/** @type {bigint} */ a, /** @type {bigint} */ b) => emitted.push([a, b]),
    emit_utf8: (/** @type {number} */ start, /** @type {number} */ length) => {
      const { buffer } = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      emittedTexts.push(new TextDecoder().decode(new Uint8Array(buffer, start >>> 0, length)));
    },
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
  [emitted, emittedTexts] = [[], []];
  const status = exported[name](...numbers);
  return status === KNIGHT.OK ? emitted : failure(status);
}

/** @type {(pair: Square) => Square} */
const unsigned = ([a, b]) => [BigInt.asUintN(64, a), BigInt.asUintN(64, b)];

/** @type {(text: string) => void} */
function pushText(text) {
  for (const byte of new TextEncoder().encode(text)) exported.push(BigInt(byte), 0n);
}

/**
 * Throws the reason why the text cannot be read.
 * @type {(name: string, text: string) => Square[]}
 */
function read(name, text) {
  [emitted, emittedTexts] = [[], []];
  pushText(text);
  if (exported[name]()) return emitted;
  throw new Error(emittedTexts[0]);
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

/** @type {(text: string) => Piece} */
export function readPiece(text) {
  const moves = read("read_piece", text);
  return { text, name: emittedTexts[0], moves };
}

/** @type {(text: string) => Position} */
export const readPosition = (text) => ({ text, men: read("read_position", text).map((square, at) => ({ square, letter: emittedTexts[at] })) });

/**
 * Sets what the questions below are about.
 * @type {(board: Board, piece: Piece, terrain?: { walls: Square[], position?: Position, isSafe?: boolean }) => void}
 */
export function setScene(board, piece, { walls, position, isSafe } = { walls: [] }) {
  pushText(position ? `${piece.text}\0${position.text}` : piece.text);
  const [kind, sides] = typeof board === "string" ? [KNIGHT[board.toUpperCase()], [0n, 0n]] : [KNIGHT.RECTANGLE, board];
  exported.set_scene(kind, ...sides, isSafe ? 1 : 0);
  for (const wall of walls) exported.push(...wall);
  call("add_walls");
}

/**
 * The piece that leaves a square of the position, and the attacked squares that it must keep off.
 * @type {(from: Square) => { letter: string, attacked: Square[] }}
 */
export function traveller(from) {
  const attacked = /** @type {Square[]} */ (call("traveller", ...from));
  return { letter: emittedTexts[0], attacked };
}

/**
 * What the rules of chess say against a trip. Each text is empty if they say nothing.
 * @type {(from: Square, to: Square) => { refusal: string, reason: string, obstacle: string }}
 */
export function why(from, to) {
  call("why", ...from, ...to);
  const [refusal, reason, obstacle] = emittedTexts;
  return { refusal, reason, obstacle };
}

/** @type {(from: Square, to: Square) => bigint | Failure} */
export function measure(from, to) {
  const result = call("measure", ...from, ...to);
  return typeof result === "string" ? result : unsigned(result[0])[0];
}

/** @type {(from: Square, to: Square) => Count | Failure} */
export function count(from, to) {
  const result = call("count", ...from, ...to);
  return typeof result === "string" ? result : result.length > 0 ? { digits: unsigned(result[0])[0] } : BigInt(emittedTexts[0]);
}

/** @type {(from: Square, to: Square, squares: number) => Square[] | Failure} */
export const route = (from, to, squares) => call("route", ...from, ...to, squares);

/** @type {(from: Square, to: Square, squares: number) => Square[] | Failure} */
export const routeBack = (from, to, squares) => call("route_back", ...from, ...to, squares);

/** @type {(from: Square, to: Square, place: number) => Square[] | Failure} */
export const nthRoute = (from, to, place) => call("nth_route", ...from, ...to, place);

/**
 * The squares where these columns and rows cross, row by row. Both rise, and are on the board.
 * While some are pending, the same call again fills in more.
 * @type {(from: Square, xs: bigint[], ys: bigint[]) => Cell[]}
 */
export function survey(from, xs, ys) {
  for (const line of [...xs, ...ys]) exported.push(line, 0n);
  const result = /** @type {Square[]} */ (call("picture", ...from, xs.length));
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
