// The question in the address. People keep these, so the keys and their meaning are fixed for good.

import { readBoard, readPiece, readSquare } from "./engine.js";
import { CHESS_FIELDS, FIELDS, attempt, exponentIn, isChess, written } from "./question.js";

/** @import { Square } from "./engine.js" */
/** @import { Texts } from "./question.js" */
/** @typedef {Map<string, Square>} Walls Each square under its own text. */

/** @type {Texts} */
const DEFAULTS = { board: "plane", from: "0,0", to: "7,4", leaper: "knight", fen: "", safe: "", flip: "" };
/** @type {(keyof Texts)[]} */
const REQUIRED = ["board", "from", "to"];
const KEYS = [...FIELDS, "blocked"];
const SLIPS = new Map([["block", "blocked"], ["blocks", "blocked"]]);
const TICKS = new Map([["yes", "yes"], ["1", "yes"], ["true", "yes"], ["no", ""], ["0", ""], ["false", ""]]);

/** @type {(texts: Texts) => boolean} */
const isOnChess = (texts) => isChess(attempt(readBoard, texts.board) ?? "plane");

/**
 * Whether a beginning of the text is a square too, as 7,1 is of 7,14.
 * @type {(text: string) => boolean}
 */
const hidesCut = (text) => attempt(readSquare, text) !== undefined && [...text].some((_, end) => attempt(readSquare, text.slice(0, end)));

/**
 * It ends with a square that cannot lose a character unnoticed, so every cut shows.
 * @type {(texts: Texts, walls: Walls) => string}
 */
export function toAddress(texts, walls) {
  const pairs = [["board", texts.board]];
  if (texts.leaper !== DEFAULTS.leaper) pairs.push(["leaper", texts.leaper]);
  for (const field of isOnChess(texts) ? CHESS_FIELDS : []) if (texts[field].trim() !== "") pairs.push([field, texts[field].trim()]);
  if (walls.size > 0) pairs.push(["blocked", [...walls.keys()].join(";")]);
  if (!hidesCut(texts.to)) pairs.push(["from", texts.from], ["to", texts.to]);
  else if (!hidesCut(texts.from)) pairs.push(["to", texts.to], ["from", texts.from]);
  else {
    const { square, isName } = readSquare(texts.to);
    pairs.push(["from", texts.from], ["to", `(${written(square, isName)})`]);
  }
  return `#${new URLSearchParams(pairs)}`.replace(/%2C|%2F|%3B/g, decodeURIComponent);
}

/**
 * Undoes what mail programs and chats do to a link.
 * @type {(address: string) => string}
 */
function repaired(address) {
  const text = address.replace(/^[#?]/, "");
  const isEncoded = !text.includes("=") && /%(25)*3D/i.test(text);
  const decoded = new URLSearchParams(`all=${text.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("all") ?? "";
  return isEncoded ? repaired(decoded) : text.replace(/&(amp(;|%3B))+/gi, "&");
}

/**
 * An address may hold any kind of space, and brackets that do not match.
 * @type {(text: string) => string}
 */
const tidied = (text) => text.replace(/\s/g, " ").replace(/^ *(?:\((.*)\]|\[(.*)\)|\(([a-z]\d+|-?\d+,-?\d+)\)) *$/, "$1$2$3");

/** @type {(name: string) => string} */
const keyOf = (name) => SLIPS.get(name.toLowerCase()) ?? name.toLowerCase();

/**
 * The part after `#`, or else that after `?`, unless it only holds what a tracker put there.
 * @type {(url: { hash: string, search: string }) => string}
 */
export function addressIn({ hash, search }) {
  const isQuestion = [...new URLSearchParams(repaired(search)).keys()].some((name) => KEYS.includes(keyOf(name)));
  return hash || (isQuestion ? search : "");
}

/** @type {(address: string) => { texts: Texts, walls: Walls, notes: string[] }} */
export function fromAddress(address) {
  /** @type {Map<string, string>} */
  const given = new Map();
  const notes = [];
  const pairs = [...new URLSearchParams(repaired(address))];
  const ending = repaired(address).match(/[&=;]$/);
  if (ending) notes.push(`It ends in “${ending}”, so it may be cut short.`);
  for (const [name, value] of pairs) {
    const key = keyOf(name);
    if (!KEYS.includes(key)) notes.push(`“${name}” is unknown, and is ignored.`);
    else if (given.has(key)) notes.push(`“${key}” comes twice, and the first counts.`);
    else {
      if (key !== name.toLowerCase()) notes.push(`“${name}” is read as “${key}”.`);
      if (key === "blocked" && value === "" && !ending) notes.push("“blocked” lists no square.");
      given.set(key, tidied(value));
    }
  }

  const texts = { ...DEFAULTS };
  for (const field of FIELDS) texts[field] = given.get(field) ?? DEFAULTS[field];
  for (const end of /** @type {const} */ (["from", "to"])) {
    const square = exponentIn(texts[end]) && attempt(readSquare, texts[end])?.square;
    if (!square) continue;
    notes.push(`“${texts[end]}” is read as ${square}.`);
    texts[end] = String(square);
  }
  // An address reads the + of a compound as a space.
  const compound = texts.leaper.replaceAll(" ", "+");
  if (!attempt(readPiece, texts.leaper) && (attempt(readPiece, compound) || /[a-z] \S/i.test(texts.leaper))) texts.leaper = compound;
  if (!given.has("board") && given.has("fen")) texts.board = "8x8";
  for (const field of /** @type {const} */ (["safe", "flip"]).filter((field) => given.has(field))) {
    const tick = TICKS.get(texts[field].toLowerCase());
    if (tick === undefined) notes.push(`“${field}” is neither yes nor no, so it is no.`);
    texts[field] = tick ?? "";
  }
  for (const field of isOnChess(texts) ? [] : CHESS_FIELDS) if (given.has(field)) notes.push(`“${field}” needs the chess board, and is ignored.`);
  for (const field of REQUIRED) if (!given.has(field) && pairs.length > 0) notes.push(`“${field}” is missing, so it is ${texts[field]}.`);

  /** @type {Walls} */
  const walls = new Map();
  for (const text of given.get("blocked")?.split(";").filter(Boolean) ?? []) {
    const square = attempt(readSquare, tidied(text))?.square;
    if (square) walls.set(String(square), square);
    else notes.push(`The blocked square “${text}” is unreadable.`);
  }
  return { texts, walls, notes };
}
