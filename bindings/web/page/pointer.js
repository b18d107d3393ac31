// The mouse and fingers on the canvas.
//
// The wheel and a vertical swipe are left to scroll the page. Ctrl with the wheel zooms, as does a
// pinch, which is what a touchpad sends for one. A press that turns out to be a scroll or a pinch
// takes back what it has changed.

import { redraw, scene, tellOf, view } from "./display.js";
import { abandon, apply, isBlocked, setBlocked, tool } from "./editor.js";
import { SMALLEST_WALL } from "./squares.js";

/** @import { Tool } from "./editor.js" */
/** @import { Square } from "./engine.js" */
/** @typedef {[number, number]} Pixel */
/** @typedef {{ at: Pixel, since: number, held?: Tool, isDrag: boolean, blocks?: boolean }} Press */

/** A press that moves fewer pixels is a click. A finger gets as many as browsers allow before they scroll. */
const [CLICK_PIXELS, TAP_PIXELS] = [8, 16];
/** A finger that rests this long before it moves up or down does not mean to scroll. */
const HOLD_MILLISECONDS = 300;
/** A finger that lands this soon after a scroll means to stop it. */
const SCROLL_MILLISECONDS = 120;

/** @type {Map<number, Pixel>} */
const down = new Map();
/** @type {Press | undefined} */
let press;
let lastScroll = -Infinity;

/** @type {(event: MouseEvent) => Pixel} */
const pixel = ({ clientX, clientY }) => [clientX - view.canvas.getBoundingClientRect().x, clientY - view.canvas.getBoundingClientRect().y];

/** @type {(at: Pixel) => Tool | undefined} */
function grab([x, y]) {
  if (!view.isInPane([x, y])) return undefined;
  const end = /** @type {const} */ (["to", "from"]).find((end) => {
    const square = scene.draft[end];
    const [endX, endY] = square ? view.toPixel(square) : [NaN, NaN];
    return Math.max(Math.abs(endX - x), Math.abs(endY - y)) <= Math.max(10, view.size / 2);
  });
  return end ?? (tool() === "block" ? "block" : undefined);
}

/** @type {(before: Pixel, after: Pixel, other: Pixel) => void} */
function pinch(before, after, other) {
  const spread = (/** @type {Pixel} */ [x, y]) => Math.max(1, Math.hypot(x - other[0], y - other[1]));
  view.zoom(spread(after) / spread(before), [(before[0] + other[0]) / 2, (before[1] + other[1]) / 2]);
  view.pan((after[0] - before[0]) / 2, (after[1] - before[1]) / 2);
}

/**
 * A quick stroke skips squares, so the line between two events is filled in.
 * @type {(press: Press, start: Pixel, end: Pixel) => void}
 */
function paintWalls(press, start, end) {
  const steps = Math.ceil(Math.hypot(end[0] - start[0], end[1] - start[1]) / Math.max(1, view.size / 3)) || 1;
  const along = (/** @type {number} */ step) => start.map((first, axis) => first + ((end[axis] - first) * step) / steps);
  const stroke = Array.from({ length: steps + 1 }, (_, step) => along(step));
  press.blocks ??= wallsUnder([start]).length === 0;
  setBlocked(press.blocks ? stroke.flatMap((at) => squaresAt(at)) : wallsUnder(stroke), press.blocks, press);
}

/** @type {(at: number[]) => Square[]} */
const squaresAt = (at) => [view.squareAt(at)].filter((square) => square !== undefined);

/**
 * Far out, a wall is drawn larger than its square, and what counts is what the user sees.
 * @type {(stroke: number[][]) => Square[]}
 */
function wallsUnder(stroke) {
  if (view.size >= SMALLEST_WALL) return stroke.flatMap((at) => squaresAt(at)).filter(isBlocked);
  const isUnder = (/** @type {number[]} */ [x, y]) => stroke.some((at) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) <= SMALLEST_WALL / 2 + 1);
  return scene.walls.filter((wall) => isUnder(view.toPixel(wall)));
}

/** @type {(before: Pixel, event: PointerEvent) => void} */
function drag(before, event) {
  if (!press) return;
  const [start, end] = [press.isDrag ? before : press.at, pixel(event)];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  if (!press.isDrag) {
    if (Math.hypot(dx, dy) <= (event.pointerType === "mouse" ? CLICK_PIXELS : TAP_PIXELS)) return;
    const isSwipe = event.pointerType === "touch" && Math.abs(dy) > Math.abs(dx) && event.timeStamp - press.since < HOLD_MILLISECONDS;
    if (isSwipe) return cancel();
    press.isDrag = true;
  }
  const square = view.squareAt(end);
  if (!press.held) view.pan(dx, dy);
  else if (press.held === "block") paintWalls(press, start, end);
  else if (square) apply(square, press.held, press);
}

function cancel() {
  if (press) abandon(press);
  press = undefined;
}

export function listenToPointer() {
  const { canvas } = view;
  addEventListener("scroll", ({ timeStamp }) => (lastScroll = timeStamp));
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel(event));
    const stopsScroll = event.pointerType === "touch" && event.timeStamp - lastScroll < SCROLL_MILLISECONDS;
    if (down.size > 1 || stopsScroll) cancel();
    else press = { at: pixel(event), since: event.timeStamp, held: grab(pixel(event)), isDrag: false };
  });
  // These come after the pointer's events, and are the only way to keep one gesture from scrolling.
  for (const type of ["touchstart", "touchmove"]) {
    canvas.addEventListener(type, (event) => {
      const isHeld = press && (press.isDrag || event.timeStamp - press.since >= HOLD_MILLISECONDS);
      if (event.cancelable && (down.size > 1 || isHeld)) event.preventDefault();
    }, { passive: false });
  }
  canvas.addEventListener("pointermove", (event) => {
    const [before, after] = [down.get(event.pointerId), pixel(event)];
    if (!before) return tellOf(view.squareAt(after));
    down.set(event.pointerId, after);
    const other = [...down].find(([id]) => id !== event.pointerId);
    if (other) pinch(before, after, other[1]);
    else drag(before, event);
    redraw();
  });
  canvas.addEventListener("pointerup", ({ pointerId }) => {
    const square = press && !press.isDrag && view.squareAt(press.at);
    if (press && square && tool() === "block") paintWalls(press, press.at, press.at);
    else if (square) apply(square, tool());
    down.delete(pointerId);
    press = undefined;
  });
  canvas.addEventListener("pointercancel", ({ pointerId }) => {
    down.delete(pointerId);
    cancel();
  });
  canvas.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    view.zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 100), pixel(event));
    redraw();
  }, { passive: false });
}
