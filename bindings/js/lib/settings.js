// The options of a call, checked and turned into what the engine takes.

import { failure, mistyped, shown } from "./errors.js";
import { Notation, isList, isNumeric, isOneSquare, integer, listed, pair } from "./values.js";

/** @typedef {Record<string, unknown>} Options */
/** @typedef {ReturnType<typeof readSettings>} Setup */

export const SETTINGS = ["board", "oneBased", "leaper", "moves", "avoid", "maze", "legend", "topDown", "fen", "safe"];

/**
 * The options that have a value. Any that is not `known` is an error.
 * @type {(options: unknown, known: string[]) => Options}
 */
export function checked(options, known) {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object" || isList(options)) throw mistyped("the options", "an object", options);
  if (typeof Reflect.get(options, "fen") === "function") throw failure("argument", "give a game as an option: { fen: game }");
  const entries = Object.entries(options);
  const stray = entries.find(([name]) => !known.includes(name))?.[0];
  if (stray === undefined) return Object.fromEntries(entries.filter(([, value]) => value !== undefined && value !== null));
  const others = known.length > 0 ? `the options are ${known.join(", ")}` : "this call has none";
  throw failure("argument", `unknown option ${shown(stray)}; ${SETTINGS.includes(stray) ? "a Solver takes it when it is made" : others}`);
}

/** @type {(value: unknown, name: string) => boolean} */
export function flag(value, name) {
  if (value !== undefined && typeof value !== "boolean") throw mistyped(name, "true or false", value);
  return value ?? false;
}

/** @type {(value: unknown, read: (value: unknown) => string) => string | undefined} */
const asText = (value, read) => (value === undefined || typeof value === "string" ? value : read(value));

/** @type {(value: unknown) => string} */
const boardText = (board) => (isNumeric(board) ? String(integer(board, "board")) : pair(board, "board", "a side, [width, height] or a name").join("x"));

/**
 * Each move is an offset, or a list of an offset and those that must be free.
 * @type {(value: unknown) => string}
 */
function movesText(moves) {
  const due = "a list of offsets, such as [[1, 2]]";
  if (isOneSquare(moves)) throw mistyped("moves", due, moves);
  const spelt = (/** @type {unknown} */ move) => (isOneSquare(move) ? [move] : listed(move, "moves", due)).map((it) => pair(it, "moves", due)).join("/");
  return listed(moves, "moves", due).map(spelt).join(" ");
}

/** @type {(value: unknown) => string} */
function fenText(fen) {
  const method = Reflect.get(Object(fen), "fen");
  const text = typeof method === "function" ? method.call(fen) : undefined;
  if (typeof text !== "string") throw mistyped("fen", "text, or an object with a method fen()", fen);
  return text;
}

/**
 * Lines of text are joined, and rows of cells are drawn as text.
 * @type {(maze: unknown) => { text?: string, isGrid: boolean }}
 */
function mazeText(maze) {
  if (maze === undefined || typeof maze === "string") return { text: maze, isGrid: false };
  const due = "text, a list of lines, or a list of rows of booleans";
  const rows = listed(maze, "maze", due);
  if (rows.every((row) => typeof row === "string")) return { text: rows.map((row) => row.replace(/\n$/, "")).join("\n"), isGrid: false };
  const drawn = (/** @type {unknown} */ cell) => {
    if (cell === true || cell === 1 || cell === false || cell === 0) return cell ? "#" : ".";
    throw mistyped("a cell of the maze", "true or 1 for a wall, or false or 0", cell);
  };
  const lines = rows.map((row) => listed(row, "maze", due).map(drawn).join(""));
  if (lines.some((line) => line.length !== lines[0].length)) throw failure("invalid", "maze: its rows are not all equally long");
  return { text: lines.join("\n"), isGrid: true };
}

/** @param {Options} options */
export function readSettings(options) {
  const { board, leaper, moves, avoid = [], maze, legend, topDown, fen } = options;
  const [{ text, isGrid }, walls, safe] = [mazeText(maze), new Notation(), flag(options.safe, "safe")];
  const conflict = /** @type {[boolean, string][]} */ ([
    [leaper !== undefined && moves !== undefined, "give leaper or moves, not both"],
    [maze !== undefined && fen !== undefined, "give maze or fen, not both"],
    [safe && fen === undefined, "safe needs a position in fen"],
    [(maze === undefined || isGrid) && legend !== undefined, "legend is for a maze that is given as text"],
    [maze === undefined && topDown === true, "topDown is for a maze that is given as text"],
    [isGrid && topDown === false, "the first row of a maze's array is y = 0, which topDown: false contradicts"],
  ]).find(([holds]) => holds);
  if (conflict) throw failure("argument", conflict[1]);
  return {
    board: asText(board, boardText),
    oneBased: flag(options.oneBased, "oneBased"),
    leaper: asText(leaper, (it) => pair(it, "leaper", "a name, or a jump such as [2, 3]").join()),
    moves: asText(moves, movesText),
    avoid: walls.squares(avoid, "avoid"),
    maze: text,
    legend: asText(legend, (it) => {
      throw mistyped("legend", "text", it);
    }),
    topDown: flag(topDown, "topDown") || isGrid,
    fen: asText(fen, fenText),
    safe,
    /** @type {BigUint64Array | undefined} */
    limits: undefined,
    /** A chessboard counts from the last line of a text, and an array from its first. */
    hasOpenOrder: maze !== undefined && !isGrid && topDown === undefined,
    hasWideBoard: [board].flat().some((side) => typeof side === "bigint"),
    walls,
  };
}
