// What the page asks of the npm package. Every distance and route on the page comes from here.

import * as knight from "knight-moves/page";

/** @import { ErrorCode, KnightError } from "knight-moves" */
/** @typedef {[bigint, bigint]} Square */
/** @typedef {"plane" | "quadrant" | [bigint, bigint]} Board */
/** @typedef {{ text: string, name: string, moves: Square[] }} Piece */
/** @typedef {{ text: string, men: { square: Square, letter: string }[], knights: Square[] }} Position A chess position, and its knights that may move. */
/** @typedef {bigint | { digits: bigint }} Count Its size stands in for one that is too long to work out. */
/** @typedef {"unreachable" | "out of range" | "overflow" | "too large" | "no side"} Failure */
/** @typedef {{ moves: bigint | Failure | "pending", isOverride: boolean }} Cell */

/** They are low enough for an answer to keep up with a finger. */
const LIMITS = { visits: 200_000n, area: 2n ** 22n };

/** @type {Partial<Record<ErrorCode, Failure>>} */
const FAILURES = { "out-of-range": "out of range", overflow: "overflow", "too-large": "too large", "no-side": "no side" };

const { Finding } = knight;
/** @type {Record<number, Failure | "pending" | undefined>} */
const FINDINGS = {
  [Finding.Unreachable]: "unreachable",
  [Finding.Pending]: "pending",
  [Finding.Overflow]: "overflow",
  [Finding.NoSide]: "no side",
  [Finding.TooLarge]: "too large",
};

let solver = new knight.PageSolver({}, LIMITS);

/** @type {(numbers: ArrayLike<bigint>) => Square[]} */
const pairs = (numbers) => Array.from({ length: numbers.length / 2 }, (_, at) => [numbers[2 * at], numbers[2 * at + 1]]);

/** @type {<Value>(ask: () => Value | null | undefined) => Value | Failure} */
function answered(ask) {
  try {
    return ask() ?? "unreachable";
  } catch (error) {
    const failure = FAILURES[/** @type {KnightError} */ (error).code];
    if (!failure) throw error;
    return failure;
  }
}

// Each of these four throws the reason why the text cannot be read.

/** @type {(text: string) => { square: Square, isName: boolean }} */
export function readSquare(text) {
  const [x, y, isName] = knight.typedSquare(text);
  return { square: [x, y], isName: isName === 1n };
}

/** @type {(text: string) => Board} */
export function readBoard(text) {
  const board = knight.typedBoard(text);
  return board === "plane" || board === "quadrant" ? board : pairs(board.split("x").map(BigInt))[0];
}

/** @type {(text: string) => Piece} */
export function readPiece(text) {
  const { text: name, squares } = knight.typedPiece(text);
  return { text, name, moves: pairs(squares) };
}

/** @type {(text: string) => Position} */
export function readPosition(text) {
  const { text: letters, squares } = knight.typedPosition(text);
  const all = pairs(squares);
  return { text, men: [...letters].map((letter, at) => ({ square: all[at], letter })), knights: all.slice(letters.length) };
}

/**
 * Sets what the questions below are about.
 * @type {(board: Board, piece: Piece, terrain?: { walls: Square[], position?: Position, isSafe?: boolean }) => void}
 */
export function setScene(board, piece, { walls, position, isSafe } = { walls: [] }) {
  solver = new knight.PageSolver({ board, leaper: piece.text, avoid: walls, fen: position?.text, safe: position && isSafe }, LIMITS);
}

/**
 * The piece that leaves a square of the position, and the attacked squares that it must keep off.
 * @type {(from: Square) => { letter?: string, attacked: Square[] }}
 */
export function traveller(from) {
  const { text, squares = [] } = solver.engine.traveller(...from) ?? {};
  return { letter: text, attacked: pairs(squares) };
}

/**
 * What the rules of chess say against a trip. Each text is empty if they say nothing.
 * @type {(from: Square, to: Square) => { refusal: string, reason: string }}
 */
export function why(from, to) {
  try {
    return { refusal: "", reason: solver.whyUnreachable(from, to)?.replace(/^there is no route$/, "") ?? "" };
  } catch (error) {
    return { refusal: /** @type {Error} */ (error).message, reason: "" };
  }
}

/** @type {(from: Square, to: Square) => string | undefined} */
export const obstacle = (from, to) => solver.obstacle(from, to);

/** @type {(from: Square, to: Square) => bigint | Failure} */
export const measure = (from, to) => answered(() => solver.distance(from, to));

/** @type {(from: Square, to: Square) => Count | Failure} */
export const count = (from, to) =>
  answered(() => {
    try {
      return solver.countRoutes(from, to);
    } catch (error) {
      const { digits } = /** @type {KnightError} */ (error);
      if (digits === undefined) throw error;
      return { digits };
    }
  });

/** @type {(from: Square, to: Square, most: number) => Square[] | Failure} */
export const route = (from, to, most) =>
  answered(() => {
    const squares = [];
    for (const square of solver.iterRoute(from, to) ?? []) if (squares.push(square) === most) break;
    return squares.length > 0 ? squares : null;
  });

/**
 * The last squares of a route, from the goal backwards. Where a wall can stop a move one way only, that
 * is just the goal.
 * @type {(from: Square, to: Square, most: number) => Square[] | Failure}
 */
export const routeBack = (from, to, most) => (solver.engine.isReversible() ? route(to, from, most) : [to]);

/** @type {(from: Square, to: Square, place: number) => Square[] | Failure} */
export const nthRoute = (from, to, place) => answered(() => solver.nthRoute(from, to, place));

/**
 * The squares where these columns and rows cross, row by row. Both rise, and are on the board.
 * While some are pending, the same call again fills in more.
 * @type {(from: Square, xs: bigint[], ys: bigint[]) => Cell[]}
 */
export function survey(from, xs, ys) {
  const found = solver.engine.survey(...from, BigInt64Array.from(xs), BigInt64Array.from(ys));
  return pairs(found).map(([moves, finding]) => ({ moves: FINDINGS[Number(finding)] ?? moves, isOverride: Number(finding) === Finding.Override }));
}

/**
 * The three methods on the plane. `walk` has the offset, and then up to `steps` greedy moves.
 * @param {Square} from
 * @param {Square} to
 * @param {number} steps
 */
export function working(from, to, steps) {
  const [[nX, nY], rest, [plane, formula], ...walk] = pairs(knight.working(...from, ...to, steps + 1));
  return { nX, nY, rest, plane, formula, walk };
}
