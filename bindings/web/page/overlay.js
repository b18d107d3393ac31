// Draws what lies over the board: the route, the piece, the goal and the cursor.

import { drawChessman } from "./chessmen.js";
import { isSame } from "./question.js";

/** @import { Square } from "./engine.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Layer } from "./picture.js" */
/** @import { Scene, Solution } from "./solution.js" */
/** @import { View } from "./view.js" */

/** @type {(a: number[], b: number[], share: number) => number[]} */
const between = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);
/** @type {(centre: number[], half: number) => string} */
const box = ([x, y], half) => `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`;
/** @type {(centre: number[], radius: number) => string} */
const ring = ([x, y], radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 0.01z`;

/**
 * A rim of another colour sets the line off from whatever it crosses.
 * @type {(pen: CanvasRenderingContext2D, path: string, colours: string[], style?: { dashes?: number[], width?: number }) => void}
 */
function stroke(pen, path, [rim, line], { dashes = [], width = 3 } = {}) {
  pen.setLineDash(dashes);
  for (const [strokeStyle, lineWidth] of [[rim, width * 1.8], [line, width]]) Object.assign(pen, { strokeStyle, lineWidth }).stroke(new Path2D(path));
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

/** @type {(solution?: Solution) => boolean} */
export const isSketched = (solution) => solution?.tail[0] !== undefined && !isSame(solution.tail[0], /** @type {Square} */ (solution.head.at(-1)));

/** @type {(pen: CanvasRenderingContext2D, at: number[], radius: number, palette: Palette, letter?: string) => void} */
function drawPiece(pen, at, radius, { paper, ink, route }, letter) {
  stroke(pen, ring(at, radius), [paper, route], { width: radius < 12 ? 2 : 3 });
  if (letter) return drawChessman(pen, letter, at, 1.8 * radius);
  Object.assign(pen, { fillStyle: paper }).fill(new Path2D(ring(at, radius - 1.5)));
  Object.assign(pen, { font: `${1.7 * radius}px serif`, textAlign: "center", textBaseline: "middle", fillStyle: ink });
  pen.fillText("♞", at[0], at[1] + radius * 0.1);
}

/**
 * Draws those parts of the board again.
 * @type {(pen: CanvasRenderingContext2D, image: OffscreenCanvas, boxes: number[][]) => void}
 */
function uncover(pen, image, boxes) {
  const parts = new Path2D();
  for (const [left, top, width, height] of boxes) parts.rect(left, top, width, height);
  pen.save();
  pen.clip(parts);
  pen.drawImage(image, 0, 0, image.width / devicePixelRatio, image.height / devicePixelRatio);
  pen.restore();
}

/**
 * `progress` runs from 0 to 1 as the piece travels. At 1 it is back at the start.
 * @type {(view: View, scene: Scene, board: Layer, progress: number, cursor?: Square) => void}
 */
export function drawOverlay(view, { draft, solution, traveller }, { image, palette, overrides, numbers }, progress, cursor) {
  const { canvas } = view;
  [canvas.width, canvas.height] = [image.width, image.height];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(image, 0, 0);
  pen.scale(devicePixelRatio, devicePixelRatio);

  const { head = [], tail = [] } = solution ?? {};
  const [first, last] = [typeof head === "string" ? [] : head, tail].map((part) => part.map((square) => view.toPixel(square)));
  const travelled = progress * Math.max(0, first.length - 1);
  const [leg, colours] = [Math.floor(travelled), [palette.paper, palette.route]];
  // Among small numbers the line is thinner, and it passes behind every number.
  const width = numbers.length > 0 && view.size < 30 ? 2 : 3;
  pen.save();
  pen.clip(view.outline());
  stroke(pen, legs(view, first.slice(0, leg + 1)) + legs(view, last), colours, { width });
  if (isSketched(solution)) stroke(pen, sketch(view, [first[first.length - 1], last[0]]), colours, { dashes: [8, 6], width });
  pen.restore();

  const radius = Math.max(9, view.size * (traveller ? 0.45 : 0.4));
  const [start, goal] = [draft.from, draft.to].map((end) => end && view.toPixel(end));
  const piece = leg < first.length - 1 ? between(first[leg], first[leg + 1], travelled - leg) : start;
  if (goal && view.isInPane(goal)) stroke(pen, box(goal, radius), colours, { width });
  uncover(pen, image, numbers);
  if (piece && view.isInPane(piece)) drawPiece(pen, piece, radius, palette, traveller);
  if (cursor) stroke(pen, box(view.toPixel(cursor), Math.max(11, view.size / 2)), [palette.paper, palette.ink], { dashes: [4, 4] });

  pen.clip(view.outline());
  for (const [x, y] of overrides.map((square) => view.toPixel(square))) {
    const [corner, side] = [[x - view.size / 2, y - view.size / 2], view.size * 0.3];
    Object.assign(pen, { fillStyle: palette.ink }).fill(new Path2D(`M${corner}h${side}l${-side} ${side}z`));
  }
}
