// The mouse and fingers on the canvas.
//
// The wheel and a vertical swipe are left to scroll the page. Ctrl with the wheel zooms, as does a
// pinch, which is what a touchpad sends for one.

/** @import { Actions, Tool } from "./main.js" */
/** @import { View } from "./view.js" */
/** @typedef {[number, number]} Pixel */

/** A press that moves less than this is a click. */
const SLACK = 8;

/** @type {(view: View, actions: Actions) => void} */
export function listenToPointer(view, actions) {
  const { canvas } = view;
  /** @type {Map<number, Pixel>} */
  const down = new Map();
  /** @type {{ at: Pixel, held?: Tool, isDrag: boolean, blocks?: boolean } | undefined} */
  let press;

  /** @type {(event: MouseEvent) => Pixel} */
  const pixel = ({ clientX, clientY }) => [clientX - canvas.getBoundingClientRect().x, clientY - canvas.getBoundingClientRect().y];

  /** @type {(at: Pixel) => Tool | undefined} */
  function grab([x, y]) {
    const ends = actions.ends();
    const end = /** @type {const} */ (["to", "from"]).find((end) => {
      const square = ends[end];
      const [endX, endY] = square ? view.toPixel(square) : [NaN, NaN];
      return Math.max(Math.abs(endX - x), Math.abs(endY - y)) <= Math.max(10, view.size / 2);
    });
    return end ?? (actions.tool() === "block" ? "block" : undefined);
  }

  /** @type {(before: Pixel, after: Pixel, other: Pixel) => void} */
  function pinch(before, after, other) {
    const spread = (/** @type {Pixel} */ [x, y]) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    view.zoom(spread(after) / spread(before), [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2]);
    view.pan((after[0] - before[0]) / 2, (after[1] - before[1]) / 2);
  }

  /** @type {(before: Pixel, after: Pixel) => void} */
  function drag(before, after) {
    if (!press || (!press.isDrag && Math.hypot(after[0] - press.at[0], after[1] - press.at[1]) <= SLACK)) return;
    const start = press.isDrag ? before : press.at;
    press.isDrag = true;
    if (!press.held) return view.pan(after[0] - start[0], after[1] - start[1]);
    if (press.held !== "block") return actions.apply(view.toSquare(...after), press.held);
    // A quick stroke skips squares, so the line between two events is filled in.
    const steps = Math.ceil(Math.hypot(after[0] - start[0], after[1] - start[1]) / Math.max(1, view.size / 3)) || 1;
    const along = (/** @type {number} */ axis, /** @type {number} */ step) => start[axis] + ((after[axis] - start[axis]) * step) / steps;
    const stroke = Array.from({ length: steps + 1 }, (_, step) => view.toSquare(along(0, step), along(1, step)));
    press.blocks ??= !actions.isBlocked(stroke[0]);
    actions.paint(stroke, press.blocks);
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel(event));
    press = down.size === 1 ? { at: pixel(event), held: grab(pixel(event)), isDrag: false } : undefined;
  });
  // This comes after `pointerdown`, and is the only way to keep one gesture from scrolling.
  canvas.addEventListener("touchstart", (event) => (down.size > 1 || press?.held) && event.preventDefault(), { passive: false });
  canvas.addEventListener("pointermove", (event) => {
    const [before, after] = [down.get(event.pointerId), pixel(event)];
    if (!before) return actions.point(view.toSquare(...after));
    down.set(event.pointerId, after);
    const other = [...down].find(([id]) => id !== event.pointerId);
    if (other) pinch(before, after, other[1]);
    else drag(before, after);
    actions.redraw();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (type === "pointerup" && press && !press.isDrag) actions.apply(view.toSquare(...press.at), actions.tool());
      down.delete(event.pointerId);
      press = undefined;
    });
  }
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    view.zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), pixel(event));
    actions.redraw();
  }, { passive: false });
}
