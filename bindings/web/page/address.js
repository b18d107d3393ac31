// The position in the address. People keep these, so the keys and their meaning are fixed for good.

import { readSquare } from "./engine.js";
import { FIELDS } from "./position.js";

/** @import { Square } from "./engine.js" */
/** @import { Texts } from "./position.js" */
/** @typedef {Map<string, Square>} Walls Each square under its own text. */

/** @type {Texts} */
const DEFAULTS = { board: "plane", from: "0,0", to: "7,4", leaper: "knight" };
/** @type {Record<string, string | undefined>} */
const SLIPS = { block: "blocked", blocks: "blocked" };

/** @type {(texts: Texts, walls: Walls) => string} */
export function toAddress(texts, walls) {
  const fields = FIELDS.filter((field) => field !== "leaper" || texts.leaper !== DEFAULTS.leaper);
  const pairs = fields.map((field) => [field, texts[field]]);
  if (walls.size > 0) pairs.push(["blocked", [...walls.keys()].join(";")]);
  return `#${new URLSearchParams(pairs)}`.replaceAll("%2C", ",").replaceAll("%3B", ";");
}

/**
 * Undoes what mail programs and chats do to a link.
 * @type {(address: string) => string}
 */
function repaired(address) {
  const text = address.replace(/^#/, "");
  const isEncoded = !text.includes("=") && /%(25)*3D/i.test(text);
  const decoded = new URLSearchParams(`all=${text.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("all") ?? "";
  return isEncoded ? repaired(decoded) : text.replace(/&(amp(;|%3B))+/gi, "&");
}

/**
 * An address may hold any kind of space, and brackets that do not match.
 * @type {(text: string) => string}
 */
const tidied = (text) => text.replace(/\s/g, " ").replace(/^ *(?:\((.*)\]|\[(.*)\)) *$/, "$1$2");

/** @type {(address: string) => { texts: Texts, walls: Walls, hasBoard: boolean, notes: string[] }} */
export function fromAddress(address) {
  /** @type {Map<string, string>} */
  const given = new Map();
  const notes = [];
  const pairs = [...new URLSearchParams(repaired(address))];
  for (const [name, value] of pairs) {
    const key = Object.hasOwn(SLIPS, name.toLowerCase()) ? String(SLIPS[name.toLowerCase()]) : name.toLowerCase();
    if (![...FIELDS, "blocked"].includes(key)) notes.push(`“${name}” is unknown, and is ignored.`);
    else if (given.has(key)) notes.push(`“${key}” comes twice, and the first counts.`);
    else {
      if (key !== name.toLowerCase()) notes.push(`“${name}” is read as “${key}”.`);
      given.set(key, tidied(value));
    }
  }

  const texts = { ...DEFAULTS };
  for (const field of FIELDS) {
    texts[field] = given.get(field) ?? DEFAULTS[field];
    if (!given.has(field) && field !== "leaper" && pairs.length > 0) notes.push(`“${field}” is missing, so it is ${texts[field]}.`);
  }

  /** @type {Walls} */
  const walls = new Map();
  for (const text of given.get("blocked")?.split(";").filter(Boolean) ?? []) {
    try {
      const { square } = readSquare(tidied(text));
      walls.set(String(square), square);
    } catch {
      notes.push(`The blocked square “${text}” is unreadable.`);
    }
  }
  return { texts, walls, hasBoard: given.has("board"), notes };
}
