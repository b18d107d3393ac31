// The position as text: in the fields, and in the address.

import { contains } from "./engine.js";

/** @import { Board, Square } from "./engine.js" */
/** @typedef {{ board: string, from: string, to: string }} Texts */
/** @typedef {{ board: Board, from: Square, to: Square }} Position */

/** @type {(keyof Texts)[]} */
export const FIELDS = ["board", "from", "to"];

/** @type {(text: string) => bigint} */
function parseNumber(text) {
  if (!/^[-+−]?\d+$/.test(text)) throw new Error("Use whole numbers, such as 3,-7.");
  const value = BigInt(text.replace("−", "-"));
  if (BigInt.asIntN(64, value) !== value) throw new Error("A number must fit in 64 bits: about ±9.2 × 10¹⁸.");
  return value;
}

/** @type {(text: string) => Square} */
export function parseSquare(text) {
  const name = /^([a-z])([1-9]\d*)$/.exec(text.trim().toLowerCase());
  if (name) return [BigInt(name[1].charCodeAt(0) - 97), parseNumber(name[2]) - 1n];
  const parts = text.trim().replace(/^[([]\s*(.*?)\s*[)\]]$/, "$1").split(/\s*[,;]\s*|\s+/);
  if (parts.length !== 2) throw new Error("Write a square as x,y or as a name such as e4.");
  return [parseNumber(parts[0]), parseNumber(parts[1])];
}

/** @type {(text: string) => Board} */
function parseBoard(text) {
  const word = text.trim().toLowerCase();
  if (word === "plane" || word === "quadrant") return word;
  const sides = /^(\d+)(?:\s*[x×]\s*(\d+))?$/.exec(word === "chess" ? "8" : word);
  if (!sides) throw new Error("Write plane, quadrant, or a size such as 8x8.");
  const [width, height] = [sides[1], sides[2] ?? sides[1]].map(parseNumber);
  if (width < 1n || height < 1n) throw new Error("A side must be at least 1.");
  return [width, height];
}

/** @type {(texts: Texts) => { position?: Position, errors: Partial<Texts> }} */
export function parse(texts) {
  /** @type {Partial<Texts>} */
  const errors = {};
  /** @type {<T>(field: keyof Texts, parser: (text: string) => T) => T | undefined} */
  const read = (field, parser) => {
    try {
      return parser(texts[field]);
    } catch (error) {
      errors[field] = /** @type {Error} */ (error).message;
      return undefined;
    }
  };
  const board = read("board", parseBoard);
  /** @type {(text: string) => Square} */
  const onBoard = (text) => {
    const square = parseSquare(text);
    if (board && !contains(board, square)) throw new Error(`${square} is off the board, which starts at 0,0.`);
    return square;
  };
  const [from, to] = [read("from", onBoard), read("to", onBoard)];
  return { position: board && from && to && { board, from, to }, errors };
}

/**
 * People keep these addresses, so the keys and their meaning are fixed for good.
 * @type {(texts: Texts, blocked: Set<string>) => string}
 */
export function toAddress(texts, blocked) {
  const pairs = FIELDS.map((field) => [field, texts[field]]);
  if (blocked.size > 0) pairs.push(["blocked", [...blocked].join(";")]);
  return `#${new URLSearchParams(pairs)}`.replaceAll("%2C", ",").replaceAll("%3B", ";");
}

/** @type {(address: string) => { texts: Texts, blocked: Set<string>, unreadable: number }} */
export function fromAddress(address) {
  const pairs = new URLSearchParams(address.slice(1));
  const texts = { board: pairs.get("board") ?? "plane", from: pairs.get("from") ?? "0,0", to: pairs.get("to") ?? "7,4" };
  const blocked = new Set();
  let unreadable = 0;
  for (const text of pairs.get("blocked")?.split(";").filter(Boolean) ?? []) {
    try {
      blocked.add(String(parseSquare(text)));
    } catch {
      unreadable += 1;
    }
  }
  return { texts, blocked, unreadable };
}
