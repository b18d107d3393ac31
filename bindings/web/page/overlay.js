// Draws what lies over the board: the route, the piece, the goal and the cursor.

import { INK, MARK } from "./palette.js";
import { isSame } from "./position.js";

/** @import { Square } from "./engine.js" */
/** @import { Layer } from "./picture.js" */
/** @import { Scene } from "./solution.js" */
/** @import { View } from "./view.js" */

/** @type {(a: number[], b: number[], share: number) => number[]} */
const between = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);
/** @type {(centre: number[], half: number) => string} */
const box = ([x, y], half) => `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`;
/** @type {(centre: number[], radius: number) => string} */
const ring = ([x, y], radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 0.01z`;

/** @type {(pen: CanvasRenderingContext2D, path: string, dashes?: number[]) => void} */
function stroke(pen, path, dashes = []) {
  pen.setLineDash(dashes);
  for (const [strokeStyle, lineWidth] of [["#fff", 5], [INK, 2.5]]) Object.assign(pen, { strokeStyle, lineWidth }).stroke(new Path2D(path));
}

/** @type {(view: View, points: number[][]) => string} */
function legs(view, points) {
  const isNear = (/** @type {number[]} */ point) => point.every((value) => Math.abs(value) < 1e6);
  const paths = points.slice(1).map((b, leg) => {
    const a = points[leg];
    // Stopping short of the squares keeps their numbers readable.
    const gap = view.size >= 20 ? (view.size * 0.27) / Math.hypot(b[0] - a[0], b[1] - a[1]) : 0;
    return gap < 0.5 && isNear(a) && isNear(b) ? `M${between(a, b, gap)}L${between(a, b, 1 - gap)}` : "";
  });
  return paths.join("");
}

/**
 * The middle of a very long route, as the straight line that it keeps to. Only the part in view is
 * drawn, from whichever end is nearer, because a double cannot place the other.
 * @type {(view: View, ends: number[][]) => string}
 */
function sketch(view, ends) {
  const [a, b] = ends.sort((p, q) => Math.hypot(...p) - Math.hypot(...q));
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const nearest = -(a[0] * (b[0] - a[0]) + a[1] * (b[1] - a[1])) / length ** 2;
  const reach = (view.room(0) + view.room(1)) / length;
  const [first, last] = [Math.max(0, nearest - reach), Math.min(1, nearest + reach)];
  return first < last ? `M${between(a, b, first)}L${between(a, b, last)}` : "";
}

/** @type {(pen: CanvasRenderingContext2D, at: number[], radius: number) => void} */
function drawPiece(pen, at, radius) {
  stroke(pen, ring(at, radius));
  Object.assign(pen, { fillStyle: "#fff" }).fill(new Path2D(ring(at, radius - 1.5)));
  Object.assign(pen, { font: `${1.7 * radius}px serif`, textAlign: "center", textBaseline: "middle", fillStyle: INK });
  pen.fillText("♞", at[0], at[1] + radius * 0.1);
}

/**
 * `progress` runs from 0 to 1 as the piece travels. At 1 it is back at the start.
 * @type {(view: View, scene: Scene, board: Layer, progress: number, cursor?: Square) => void}
 */
export function drawOverlay(view, { draft, solution }, board, progress, cursor) {
  const { canvas } = view;
  [canvas.width, canvas.height] = [board.image.width, board.image.height];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(board.image, 0, 0);
  pen.scale(devicePixelRatio, devicePixelRatio);

  const { head = [], tail = [] } = solution ?? {};
  const [start, goal] = [draft.from, draft.to].map((end) => end && view.toPixel(end));
  const [first, last] = [typeof head === "string" ? [] : head, tail].map((part) => part.map((square) => view.toPixel(square)));
  const travelled = progress * Math.max(0, first.length - 1);
  stroke(pen, legs(view, first.slice(0, Math.floor(travelled) + 1)) + legs(view, last));
  if (tail.length > 0 && !isSame(tail[0], /** @type {Square} */ (head.at(-1)))) stroke(pen, sketch(view, [first[first.length - 1], last[0]]), [8, 6]);

  const radius = Math.max(9, view.size * 0.4);
  if (goal) stroke(pen, box(goal, radius));
  const leg = Math.floor(travelled);
  const piece = leg < first.length - 1 ? between(first[leg], first[leg + 1], travelled - leg) : start;
  if (piece) drawPiece(pen, piece, radius);

  for (const [x, y] of board.overrides.map((square) => view.toPixel(square))) {
    const [corner, side] = [[x - view.size / 2, y - view.size / 2], view.size * 0.38];
    Object.assign(pen, { fillStyle: MARK }).fill(new Path2D(`M${corner}h${side}l${-side} ${side}z`));
  }
  if (cursor) stroke(pen, box(view.toPixel(cursor), Math.max(11, view.size / 2)), [4, 4]);
}
