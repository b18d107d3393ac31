// The keyboard, on the canvas and on the controls beside it.

import { scene, showCursor, view } from "./display.js";
import { apply, tool } from "./editor.js";
import { element } from "./fields.js";
import { nearestOn } from "./question.js";

/** @import { Tool } from "./editor.js" */
/** @import { Square } from "./engine.js" */

/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowLeft: [-1n, 0n], ArrowRight: [1n, 0n], ArrowUp: [0n, 1n], ArrowDown: [0n, -1n] };
/** @type {Record<string, Tool | undefined>} */
const TOOLS = { s: "from", g: "to", b: "block" };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
/** The pixels that an arrow moves at least, however small the squares are. */
const LEAST_STEP = 4;

/**
 * Where the arrows or the last click left it.
 * @type {Square | undefined}
 */
let cursor;
let isShown = false;

/** The cursor stays where it was if that is in view, and otherwise comes into view. */
function cursorInView() {
  const seen = [cursor, scene.draft.to, scene.draft.from].find((square) => square && view.isInPane(view.toPixel(square)));
  return nearestOn(view.board, seen ?? view.middle);
}

/** @type {(square?: Square) => void} */
function show(square) {
  [cursor, isShown] = [square ?? cursor, square !== undefined];
  showCursor(square);
}

/**
 * Tells whether the key is one of the board's.
 * @type {(key: string, target: Element) => boolean}
 */
function press(key, target) {
  const [arrow, letter, zoom] = [ARROWS[key], TOOLS[key.toLowerCase()], ZOOMS[key]];
  let at = cursorInView();
  if (arrow && !target.matches("[type=radio]")) {
    const step = BigInt(Math.ceil(LEAST_STEP / view.size) * (view.isFlipped ? -1 : 1));
    at = nearestOn(view.board, [at[0] + arrow[0] * step, at[1] + arrow[1] * step]);
  } else if (zoom) {
    view.zoom(zoom, view.toPixel(at));
  } else if (letter) {
    // A key acts only on a square that the user has seen picked. Otherwise it shows the cursor.
    if (String(at) === String(cursor)) apply(at, letter);
  } else if (target === view.canvas && (key === "Enter" || key === " ")) {
    if (isShown) apply(at, tool());
  } else {
    return false;
  }
  view.reveal(at);
  cursor = at;
  view.canvas.focus();
  show(at);
  return true;
}

export function listenToKeys() {
  const { canvas } = view;
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && show(cursorInView()));
  canvas.addEventListener("blur", () => show());
  canvas.addEventListener("pointerup", ({ offsetX, offsetY }) => {
    cursor = view.squareAt([offsetX, offsetY]);
    show();
  });
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!(target instanceof Element) || event.altKey) return;
    if (event.ctrlKey || event.metaKey) {
      const button = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
      if (!button) return;
      element(button).click();
      event.preventDefault();
    } else if (target.closest("canvas, .beside") && !target.matches("textarea") && press(key, target)) {
      event.preventDefault();
    }
  });
}
