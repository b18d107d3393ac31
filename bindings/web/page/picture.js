// Draws the board: its distances and its walls.

import { survey } from "./engine.js";
import { drawLabels } from "./labels.js";
import { INK, PALETTE, SAMPLE, WALL, bandWidth, inkOn, texture } from "./palette.js";
import { corners, isKnight } from "./position.js";
import { shortened } from "./words.js";

/** @import { Square } from "./engine.js" */
/** @import { Scene } from "./solution.js" */
/** @import { View } from "./view.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {{ at: bigint, middle: number, width: number }} Stripe A column or a row, in pixels. */
/** @typedef {{ image: OffscreenCanvas, overrides: Square[], isUnfinished: boolean }} Layer */

/**
 * The columns or the rows in view, in rising order. Far out, one stands for many, and a thin board
 * still gets one that can be seen.
 * @type {(view: View, axis: number) => Stripe[]}
 */
function stripes(view, axis) {
  const [[low, high], half] = [corners(view.board).map((corner) => corner[axis]), view.room(axis) / 2];
  const [first, last] = view.seen(axis);
  const stride = BigInt(Math.ceil(SAMPLE / view.size));
  const found = [];
  // Strides count from a fixed place, so that the samples do not flicker as the view moves.
  for (let at = first - ((first - low) % stride); at <= last; at += stride) {
    const span = Number(high - at < stride ? high - at + 1n : stride) * view.size;
    const up = view.up(axis, at) + (span - view.size) / 2;
    found.push({ at, middle: half + (axis === 0 ? up : -up), width: high - low < stride ? Math.max(span, 3 * SAMPLE) : span });
  }
  return found;
}

/** @type {(pen: Pen, text: string, at: number[], size: number) => void} */
function inscribe(pen, text, [x, y], size) {
  const fontSize = Math.min(size * 0.42, (size * 1.25) / text.length);
  if (fontSize < 7) return;
  pen.font = `${fontSize}px system-ui, sans-serif`;
  pen.fillText(text, x, y + 1);
}

/** @type {(view: View, scene: Scene) => Layer} */
export function drawBoard(view, { draft, origin, walls }) {
  const image = new OffscreenCanvas(view.room(0) * devicePixelRatio || 1, view.room(1) * devicePixelRatio || 1);
  const pen = /** @type {Pen} */ (image.getContext("2d"));
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" }).scale(devicePixelRatio, devicePixelRatio);

  const [columns, rows, band] = [stripes(view, 0), stripes(view, 1), bandWidth(view)];
  const [unreachable, unknown] = [texture(pen, "M0 6L6 0"), texture(pen, "M2 3h2")];
  const gap = view.size >= 14 ? 1 : -0.5;
  /** @type {Square[]} */
  const overrides = [];
  const [xs, ys] = [columns, rows].map((stripes) => stripes.map(({ at }) => at));
  const { cells, isUnfinished } = origin ? survey(origin, xs, ys, isKnight(draft)) : { cells: [], isUnfinished: false };
  pen.fillStyle = PALETTE[0];
  for (const row of origin ? [] : rows) {
    for (const column of columns) pen.fillRect(column.middle - column.width / 2, row.middle - row.width / 2, column.width - gap, row.width - gap);
  }
  cells.forEach(({ moves, isOverride }, index) => {
    const [column, row] = [columns[index % columns.length], rows[Math.floor(index / columns.length)]];
    const colour = typeof moves === "bigint" ? PALETTE[Number((moves / band) % 6n)] : undefined;
    pen.fillStyle = colour ?? (moves === "unreachable" ? unreachable : unknown);
    pen.fillRect(column.middle - column.width / 2, row.middle - row.width / 2, column.width - gap, row.width - gap);
    if (isOverride && view.size >= SAMPLE) overrides.push([column.at, row.at]);
    pen.fillStyle = colour ? inkOn(colour) : INK;
    inscribe(pen, colour ? shortened(String(moves), 4) : moves === "unreachable" ? "–" : "?", [column.middle, row.middle], view.size);
  });

  const side = Math.max(5, view.size - gap);
  for (const [x, y] of walls.map((wall) => view.toPixel(wall))) {
    pen.fillStyle = WALL;
    pen.fillRect(x - Math.max(side, view.size) / 2, y - Math.max(side, view.size) / 2, side, side);
    pen.fillStyle = "#fff";
    inscribe(pen, "✕", [x, y], view.size);
  }
  if (columns.length > 0 && rows.length > 0) drawLabels(pen, view, [columns, rows], draft.byName);
  return { image, overrides, isUnfinished };
}
