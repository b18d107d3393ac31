// The keyboard on the canvas.

import { nearestOn } from "./position.js";

/** @import { Square } from "./engine.js" */
/** @import { Actions, Tool } from "./main.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowLeft: [-1n, 0n], ArrowRight: [1n, 0n], ArrowUp: [0n, 1n], ArrowDown: [0n, -1n] };
/** @type {Record<string, Tool | undefined>} */
const TOOLS = { s: "from", g: "to", b: "block" };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** @type {(view: View, actions: Actions) => void} */
export function listenToKeys(view, actions) {
  const { canvas } = view;
  /** @type {Square | undefined} */
  let cursor;
  /** A cursor that the user cannot see must not act. */
  let isShown = false;

  /** The cursor stays where it was if that is in view, and otherwise comes into view. */
  function seated() {
    const ends = actions.ends();
    const seen = [cursor, ends.to, ends.from].find((square) => square && view.shows(square));
    return nearestOn(view.board, seen ?? view.middle);
  }

  /** @type {(square?: Square) => void} */
  function show(square) {
    [cursor, isShown] = [square ?? cursor, square !== undefined];
    actions.showCursor(square);
  }

  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && show(seated()));
  canvas.addEventListener("blur", () => show());
  canvas.addEventListener("pointerup", ({ offsetX, offsetY }) => {
    cursor = view.toSquare(offsetX, offsetY);
    show();
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, tool, zoom] = [ARROWS[event.key], TOOLS[event.key.toLowerCase()], ZOOMS[event.key]];
    let at = seated();
    if (arrow) {
      at = nearestOn(view.board, [at[0] + arrow[0], at[1] + arrow[1]]);
      if (!view.shows(at) || view.size < 4) view.closeUp(at);
    } else if (zoom) {
      view.zoom(zoom, view.toPixel(at));
      if (!view.shows(at)) view.pan(-view.up(0, at[0]), view.up(1, at[1]));
    } else if (isShown && (tool || event.key === "Enter" || event.key === " ")) {
      actions.apply(at, tool ?? actions.tool());
    } else {
      return;
    }
    event.preventDefault();
    show(at);
  });
}
