// Draws the board: its distances and its walls.

import { survey } from "./engine.js";
import { drawLabels, rulersFor } from "./labels.js";
import { readPalette, shadesFor, texture } from "./palette.js";
import { corners, divisor } from "./question.js";
import { shortened } from "./words.js";

/** @import { Cell, Square } from "./engine.js" */
/** @import { Palette, Shade } from "./palette.js" */
/** @import { Scene } from "./solution.js" */
/** @import { View } from "./view.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Pen */
/** @typedef {{ at: bigint, start: number, width: number }} Stripe A column or a row, in pixels. */
/**
 * @typedef {object} Layer
 * @property {OffscreenCanvas} image
 * @property {Palette} palette
 * @property {Shade[]} shades
 * @property {Set<string>} marks What the picture shows besides shades, as the key names it.
 * @property {bigint} stride The squares along each side of a patch.
 * @property {string[]} bases What the labels count from, if not from 0.
 * @property {Square[]} overrides
 */

/** Smaller squares are drawn in patches, each of which shows one square. */
const SMALLEST_SQUARE = 5;
const SMALLEST_PATCH = 7;
const THINNEST_BOARD = 21;

/**
 * A piece reaches only some colours of squares. So that patches show each colour in turn, their
 * side shares no factor with the period of that pattern.
 * @type {(view: View, scene: Scene) => bigint}
 */
function strideFor(view, { draft }) {
  if (view.size >= SMALLEST_SQUARE) return 1n;
  const period = 2n * (divisor(draft.piece?.moves.flat() ?? []) || 1n);
  let stride = BigInt(Math.ceil(SMALLEST_PATCH / view.size));
  while (divisor([stride, period]) > 1n) stride += 1n;
  return stride;
}

/**
 * The columns or the rows in view, in rising order. A thin board still gets one that can be seen.
 * @type {(view: View, axis: number, stride: bigint) => Stripe[]}
 */
function stripes(view, axis, stride) {
  const [low, high] = corners(view.board).map((corner) => corner[axis]);
  const [first, last] = view.seen(axis);
  const found = [];
  // Strides count from a fixed place, so that the samples do not flicker as the view moves.
  for (let at = first - ((first - low) % stride); at <= last; at += stride) {
    const end = high - at < stride ? high : at + stride - 1n;
    const span = Number(end - at + 1n) * view.size;
    const width = stride > 1n && high - low < stride ? Math.max(span, THINNEST_BOARD) : span;
    found.push({ at, start: (view.pixel(axis, at) + view.pixel(axis, end) - width) / 2, width });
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

/** @type {(moves: Cell["moves"]) => "unreachable" | "pending" | "unknown"} */
const markFor = (moves) => (moves === "unreachable" || moves === "pending" ? moves : "unknown");

/** @type {(pen: Pen, view: View, grid: Stripe[][], cells: Cell[], walls: Square[], layer: Layer) => void} */
function drawSquares(pen, view, [columns, rows], cells, walls, { palette, shades, marks, stride, overrides }) {
  const blocked = new Set(walls.map(String));
  const looks = {
    unreachable: { fill: texture(pen, palette, "M0 6L6 0"), text: "–" },
    unknown: { fill: texture(pen, palette, "M2 3h2"), text: "?" },
    pending: { fill: "transparent", text: "…" },
  };
  /** @type {(square: Square, cell?: Cell) => { fill: string | CanvasPattern, text: string }} */
  function look(square, cell) {
    if (!cell) return { fill: palette.blank, text: "" };
    const { moves } = cell;
    if (typeof moves === "bigint") return { fill: String(shades.find(({ last }) => moves <= last)?.colour), text: shortened(String(moves), 4) };
    // A wall covers its own square, which is unreachable.
    if (!blocked.has(String(square))) marks.add(markFor(moves));
    return looks[markFor(moves)];
  }

  const gap = view.size >= 14 ? 1 : -0.5;
  for (const [up, row] of rows.entries()) {
    for (const [across, column] of columns.entries()) {
      const cell = cells.at(up * columns.length + across);
      const { fill, text } = look([column.at, row.at], cell);
      pen.fillStyle = fill;
      pen.fillRect(column.start, row.start, column.width - gap, row.width - gap);
      if (cell?.isOverride && stride === 1n) overrides.push([column.at, row.at]);
      if (gap < 0) continue;
      pen.fillStyle = palette.ink;
      inscribe(pen, text, [column.start + column.width / 2, row.start + row.width / 2], view.size);
    }
  }
}

/** @type {(pen: Pen, view: View, walls: Square[], palette: Palette) => void} */
function drawWalls(pen, view, walls, { wall, paper }) {
  const side = Math.max(SMALLEST_SQUARE, view.size);
  for (const [x, y] of walls.map((square) => view.toPixel(square))) {
    pen.fillStyle = wall;
    pen.fillRect(x - side / 2, y - side / 2, side - Number(side >= 14), side - Number(side >= 14));
    pen.fillStyle = paper;
    inscribe(pen, "✕", [x, y], view.size);
  }
}

/** @type {(view: View, scene: Scene) => Layer} */
export function drawBoard(view, scene) {
  const { draft, origin, walls } = scene;
  const image = new OffscreenCanvas(view.room(0) * devicePixelRatio || 1, view.room(1) * devicePixelRatio || 1);
  const pen = /** @type {Pen} */ (image.getContext("2d"));
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" }).scale(devicePixelRatio, devicePixelRatio);

  const [palette, stride, rulers] = [readPalette(), strideFor(view, scene), rulersFor(view, draft.byName)];
  view.hasFourRulers = rulers.length === 4;
  const grid = [stripes(view, 0, stride), stripes(view, 1, stride)];
  const [xs, ys] = grid.map((stripes) => stripes.map(({ at }) => at));
  const cells = origin ? survey(origin, xs, ys) : [];
  const bases = rulers.flatMap(({ base }) => base ?? []);
  /** @type {Layer} */
  const layer = { image, palette, shades: shadesFor(cells, palette.ramp), marks: new Set(), stride, bases, overrides: [] };
  const extent = grid.map((stripes) => [Math.min(...stripes.map(({ start }) => start)), Math.max(...stripes.map(({ start, width }) => start + width))]);

  pen.fillStyle = palette.faint;
  drawLabels(pen, view, rulers, extent);
  pen.clip(view.outline());
  drawSquares(pen, view, grid, cells, walls, layer);
  drawWalls(pen, view, walls, palette);
  const [[left, right], [top, bottom]] = extent;
  Object.assign(pen, { strokeStyle: palette.faint }).strokeRect(left + 0.5, top + 0.5, right - left - 1, bottom - top - 1);
  if (walls.length > 0) layer.marks.add("wall");
  if (layer.overrides.length > 0) layer.marks.add("override");
  return layer;
}
