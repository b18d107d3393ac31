// The pointer and the keyboard on the canvas.

/** @import { Square } from "./engine.js" */
/** @import { View } from "./view.js" */
/** @typedef {"from" | "to" | "block"} Tool */
/**
 * @typedef {object} Actions
 * @property {(square: Square, tool?: Tool) => void} apply Without a tool, uses the chosen one.
 * @property {(square: Square, isCursor: boolean) => void} point
 * @property {() => { from: Square, to: Square } | undefined} ends
 * @property {() => void} redraw
 */

/** A press that moves less than this is a click. */
const SLACK = 5;
/** @type {Record<string, Square | undefined>} */
const ARROWS = { ArrowLeft: [-1n, 0n], ArrowRight: [1n, 0n], ArrowUp: [0n, 1n], ArrowDown: [0n, -1n] };
/** @type {Record<string, Tool | undefined>} */
const TOOLS = { s: "from", g: "to", b: "block" };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/** @type {(view: View, actions: Actions) => void} */
export function listenToPointer(view, actions) {
  const { canvas } = view;
  /** @type {{ x: number, y: number, held?: Tool, isDrag: boolean } | undefined} */
  let press;

  canvas.addEventListener("pointerdown", ({ offsetX: x, offsetY: y, pointerId, isPrimary, button }) => {
    const ends = actions.ends();
    if (!isPrimary || button !== 0 || !ends) return;
    canvas.setPointerCapture(pointerId);
    const held = /** @type {const} */ (["to", "from"]).find((end) => {
      const [endX, endY] = view.toPixel(ends[end]);
      return Math.max(Math.abs(endX - x), Math.abs(endY - y)) <= Math.max(10, view.size / 2);
    });
    press = { x, y, held, isDrag: false };
  });
  canvas.addEventListener("pointermove", ({ offsetX: x, offsetY: y, isPrimary }) => {
    if (!isPrimary) return;
    if (!press) return actions.point(view.toSquare(x, y), false);
    press.isDrag ||= Math.hypot(x - press.x, y - press.y) > SLACK;
    if (!press.isDrag) return;
    if (press.held) return actions.apply(view.toSquare(x, y), press.held);
    view.pan(x - press.x, y - press.y);
    Object.assign(press, { x, y });
    actions.redraw();
  });
  canvas.addEventListener("pointerup", ({ offsetX: x, offsetY: y }) => {
    if (press && !press.isDrag) actions.apply(view.toSquare(x, y));
    press = undefined;
  });
  canvas.addEventListener("pointercancel", () => (press = undefined));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const [dx, dy] = [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2];
    view.zoom(Math.exp(-event.deltaY / 400), dx, dy);
    actions.redraw();
  });
}

/** @type {(view: View, actions: Actions) => void} */
export function listenToKeys(view, actions) {
  const { canvas } = view;
  /** @type {Square} */
  let cursor = [0n, 0n];

  canvas.addEventListener("focus", () => {
    cursor = actions.ends()?.to ?? cursor;
    if (canvas.matches(":focus-visible")) actions.point(cursor, true);
  });
  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, tool, zoom] = [ARROWS[event.key], TOOLS[event.key.toLowerCase()], ZOOMS[event.key]];
    if (arrow) {
      cursor = [cursor[0] + arrow[0], cursor[1] + arrow[1]];
      const [x, y] = view.toPixel(cursor);
      const isVisible = x > 0 && y > 0 && x < canvas.clientWidth && y < canvas.clientHeight;
      if (!isVisible || view.size < 4) view.closeUp(cursor);
    } else if (zoom) {
      view.zoom(zoom);
    } else if (tool || event.key === "Enter" || event.key === " ") {
      actions.apply(cursor, tool);
    } else {
      return;
    }
    event.preventDefault();
    actions.point(cursor, true);
  });
}
