// The question, as it is read from the fields.

import { readBoard, readPiece, readPosition, readSquare } from "./engine.js";

/** @import { Board, Piece, Position, Square } from "./engine.js" */
/** @typedef {Record<typeof FIELDS[number], string>} Texts A ticked box has the text "yes". */
/** @typedef {{ board: Board, from: Square, to: Square, piece: Piece, byName: boolean }} Question */
/** @typedef {{ position?: Position, isSafe?: boolean, isFlipped?: boolean, hasBadFen?: boolean }} Chess */
/** @typedef {Partial<Question> & Chess & { byName: boolean }} Draft As much as the fields make sense of. */

/** These count only on the chess board. */
export const CHESS_FIELDS = /** @type {const} */ (["fen", "safe", "flip"]);
export const FIELDS = /** @type {const} */ (["board", "from", "to", "leaper", ...CHESS_FIELDS]);

const HIGHEST = 2n ** 63n - 1n;

/**
 * The lowest and the highest square that 64 bits hold.
 * @type {(board: Board) => [Square, Square]}
 */
export function corners(board) {
  const low = board === "plane" ? -HIGHEST - 1n : 0n;
  return [[low, low], typeof board === "string" ? [HIGHEST, HIGHEST] : [board[0] - 1n, board[1] - 1n]];
}

/** @type {(board: Board, square: Square) => Square} */
export function nearestOn(board, square) {
  const [low, high] = corners(board);
  const held = (/** @type {0 | 1} */ axis) => (square[axis] < low[axis] ? low : square[axis] > high[axis] ? high : square)[axis];
  return [held(0), held(1)];
}

/** @type {(a: Square, b: Square) => boolean} */
export const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @type {(board: Board, square: Square) => boolean} */
export const contains = (board, square) => isSame(square, nearestOn(board, square));

/** @type {(draft: Draft) => boolean} */
export const isKnight = ({ piece }) => piece?.name === "knight";

/** @type {(board: Board) => boolean} */
export const isChess = (board) => typeof board !== "string" && isSame(board, [8n, 8n]);

/**
 * The greatest common one.
 * @type {(numbers: bigint[]) => bigint}
 */
export function divisor(numbers) {
  /** @type {(a: bigint, b: bigint) => bigint} */
  const euclid = (a, b) => (b === 0n ? a : euclid(b, a % b));
  return numbers.map((number) => (number < 0n ? -number : number)).reduce(euclid, 0n);
}

/** @type {(x: bigint) => string | undefined} */
export const fileLetter = (x) => (x >= 0n && x < 26n ? String.fromCharCode(97 + Number(x)) : undefined);

/** @type {(square: Square) => boolean} */
export const hasName = ([x, y]) => fileLetter(x) !== undefined && y >= 0n;

/**
 * In the user's notation, if the square has a name.
 * @type {(square: Square, byName: boolean) => string}
 */
export const written = ([x, y], byName) => (byName && hasName([x, y]) ? `${fileLetter(x)}${y + 1n}` : `${x},${y}`);

/** @type {<T>(read: (text: string) => T, text: string) => T | undefined} */
export function attempt(read, text) {
  try {
    return read(text);
  } catch {
    return undefined;
  }
}

/**
 * Tables write numbers so. Typed, it is far more likely a name that has run into a number, as in 7,4e4.
 * @type {(text: string) => string | undefined}
 */
export const exponentIn = (text) => text.match(/\d[\d.]*e[+-]?\d+/i)?.[0];

/** @type {(text: string) => boolean} */
export const isName = (text) => attempt(readSquare, text)?.isName ?? false;

/**
 * The crate's messages have no full stop, and quote in backticks.
 * @type {(message: string) => string}
 */
export const sentence = (message) => `${message.replace(/`(.*?)`/g, "“$1”")}.`;

/** @type {(message: string) => string} */
export const capitalised = (message) => sentence(message[0].toUpperCase() + message.slice(1));

/** @type {(board: Board, text: string) => string} */
function offBoard(board, text) {
  const [low, high] = corners(board).map((corner) => written(corner, isName(text)));
  const extent = board === "quadrant" ? `the quadrant, which starts at ${low}` : `the board, which runs from ${low} to ${high}`;
  return `${text.length > 12 ? "It" : text.trim()} is off ${extent}`;
}

/** @type {(texts: Texts) => { draft: Draft, errors: Partial<Texts> }} */
export function parse(texts) {
  /** @type {Partial<Texts>} */
  const errors = {};
  /** @type {<T>(field: keyof Texts, parser: (text: string) => T) => T | undefined} */
  const read = (field, parser) => {
    try {
      return parser(texts[field]);
    } catch (error) {
      errors[field] = sentence(/** @type {Error} */ (error).message);
      return undefined;
    }
  };
  const [board, piece] = [read("board", readBoard), read("leaper", readPiece)];
  /** @type {(text: string) => Square} */
  const onBoard = (text) => {
    const { square } = readSquare(text);
    if (exponentIn(text)) throw new Error(`Write \`${exponentIn(text)}\` out in digits`);
    if (board && !contains(board, square)) throw new Error(offBoard(board, text));
    return square;
  };
  const [from, to] = [read("from", onBoard), read("to", onBoard)];
  const byName = isName(texts.from) || isName(texts.to);
  const draft = { board, from, to, piece, byName };
  if (!board || !isChess(board)) return { draft, errors };
  const position = texts.fen.trim() === "" ? undefined : read("fen", readPosition);
  return { draft: { ...draft, position, isSafe: texts.safe !== "", isFlipped: texts.flip !== "", hasBadFen: "fen" in errors }, errors };
}
