// Every change of the question: by a field, on the board, by the address, or undone.

import { addressIn, fromAddress, toAddress } from "./address.js";
import { fit, holdingTheBoard, scene, show, view } from "./display.js";
import { readSquare } from "./engine.js";
import { element, enable, field, setText, showErrors, texts } from "./fields.js";
import { CHESS_FIELDS, FIELDS, attempt, contains, isKnight, isName, isSame, parse, written } from "./question.js";
import { solve } from "./solution.js";
import { Undo } from "./undo.js";

/** @import { Walls } from "./address.js" */
/** @import { Square } from "./engine.js" */
/** @import { Texts } from "./question.js" */
/** @typedef {"from" | "to" | "block"} Tool */
/** @typedef {{ texts: Texts, walls: Walls, isBoardChosen: boolean }} State */

/** @type {Undo<State>} */
let states;
let pendingSave = 0;
/**
 * The field that is being typed in. The object stands for one run of typing.
 * @type {{ field: HTMLTextAreaElement, text: string } | undefined}
 */
let typing;

export const tool = () => /** @type {Tool} */ (/** @type {HTMLInputElement} */ (document.querySelector("[name=tool]:checked")).value);
export const isBlocked = (/** @type {Square} */ square) => states.present.walls.has(String(square));

/** @type {(texts: Texts) => boolean} */
const hasNames = ({ from, to }) => isName(from) || isName(to);

/**
 * By its name, if it is a square of the chess board.
 * @type {(text: string) => string}
 */
function named(text) {
  const square = attempt(readSquare, text)?.square;
  return square && contains([8n, 8n], square) ? written(square, true) : text;
}

/** @type {(notes: string[]) => void} */
function update(notes) {
  const { present, past, future } = states;
  for (const name of FIELDS) if (texts()[name] !== present.texts[name]) setText(name, present.texts[name]);
  const { draft, errors } = parse(present.texts);
  showErrors(errors);
  element("notice").textContent = notes.length > 0 ? `In this page's address: ${notes.join(" ")}` : "";
  enable("undo", past.length > 0);
  enable("redo", future.length > 0);
  enable("unblock", present.walls.size > 0);
  show(solve(draft, scene.board, [...present.walls.values()]));
  if (String(scene.board) !== String(view.board)) fit();
}

function updateAndSave() {
  holdingTheBoard(() => update([]));
  // Browsers ration changes of the address, and a drag makes many.
  clearTimeout(pendingSave);
  // A link that is followed meanwhile changes the address before its event comes, and must win.
  const { hash } = location;
  const url = Object.assign(new URL(location.href), { search: "", hash: toAddress(states.present.texts, states.present.walls) });
  pendingSave = window.setTimeout(() => location.hash === hash && history.replaceState(null, "", url), 100);
}

/** @type {(change: Partial<State>, gesture?: unknown) => void} */
function edit(change, gesture) {
  states.record({ ...states.present, ...change }, gesture);
  updateAndSave();
}

export function load() {
  clearTimeout(pendingSave);
  const { texts: stored, walls, notes } = fromAddress(addressIn(location));
  for (const name of FIELDS) setText(name, stored[name]);
  // A bare plane is what numbers get unasked, so it shows no choice.
  const state = { texts: texts(), walls, isBoardChosen: field("board").value !== "plane" || walls.size > 0 || hasNames(stored) };
  if (states) states.record(state);
  else states = new Undo(state);
  element("result").style.removeProperty("--held");
  update(notes);
  fit();
}

/**
 * A new position takes the start to a knight of the side to move, unless the start suits it.
 * @type {(typed: Texts) => string}
 */
function startIn(typed) {
  const { draft } = parse(typed);
  const { position, from } = draft;
  if (!position) return typed.from;
  // Where both sides have knights and neither is to move, any will do.
  const knights = position.knights.length > 0 ? position.knights : position.men.filter(({ letter }) => /n/i.test(letter)).map(({ square }) => square);
  const isOn = (/** @type {Square} */ square) => from !== undefined && isSame(square, from);
  const [placement, before] = [position, scene.draft.position].map((it) => it?.men.map(({ square, letter }) => square + letter).join());
  const isKept = position.men.some(({ square }) => isOn(square)) ? knights.some(isOn) || !isKnight(draft) : placement === before;
  return isKept || knights.length === 0 ? typed.from : written(knights[0], true);
}

/**
 * Typing is one step to undo, until it changes a text that made sense in any way but by adding to it.
 * @type {(field: HTMLTextAreaElement) => object}
 */
function runOfTyping(field) {
  const goesOn = typing?.field === field && (field.getAttribute("aria-invalid") === "true" || field.value.slice(0, -1) === typing.text);
  typing = Object.assign(goesOn && typing ? typing : {}, { field, text: field.value });
  return typing;
}

export const endGesture = () => void (typing = undefined);

/** @type {(changed: EventTarget | null) => void} */
export function readFields(changed) {
  const typed = texts();
  const isBoardChosen = states.present.isBoardChosen || ["board", ...CHESS_FIELDS].some((name) => changed === field(name));
  if (changed === field("board") && typed.board === "8x8") [typed.from, typed.to] = [named(typed.from), named(typed.to)];
  // As in the command, names mean the chess board and numbers the plane.
  if (!isBoardChosen && hasNames(typed)) typed.board = "8x8";
  else if (!isBoardChosen && attempt(readSquare, typed.from) && attempt(readSquare, typed.to)) typed.board = "plane";
  if (changed === field("fen")) typed.from = startIn(typed);
  edit({ texts: typed, isBoardChosen }, changed instanceof HTMLTextAreaElement ? runOfTyping(changed) : undefined);
  // Half a question leaves the view alone.
  if (scene.solution) fit();
}

/** @type {(square: Square, tool: Tool, gesture?: object) => void} */
export function apply(square, tool, gesture) {
  if (tool === "block") return setBlocked([square], !isBlocked(square), gesture);
  // An end that is missing comes first, so that any click mends the question.
  const end = [tool, .../** @type {const} */ (["from", "to"])].find((end) => !scene.draft[end]) ?? tool;
  if (!contains(scene.board, square) || String(square) === String(scene.draft[end])) return;
  edit({ texts: { ...states.present.texts, [end]: written(square, scene.draft.byName) } }, gesture);
}

/** @type {(squares: Square[], blocks: boolean, gesture?: object) => void} */
export function setBlocked(squares, blocks, gesture) {
  const changed = squares.filter((square) => contains(scene.board, square) && isBlocked(square) !== blocks);
  if (changed.length === 0) return;
  const walls = new Map(states.present.walls);
  for (const square of changed) {
    if (blocks) walls.set(String(square), square);
    else walls.delete(String(square));
  }
  edit({ walls }, gesture);
}

export const unblockAll = () => edit({ walls: new Map() });

/** @type {(way: "back" | "forward") => void} */
export function travel(way) {
  states[way]();
  updateAndSave();
  const ends = [scene.draft.from, scene.draft.to];
  if (view.isFitted && ends.some((end) => end && !view.shows(end))) fit();
}

/** @type {(gesture: object) => void} */
export function abandon(gesture) {
  if (states.abandon(gesture)) updateAndSave();
}
