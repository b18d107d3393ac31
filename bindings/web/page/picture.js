// Works out which squares are in view, and draws them with their labels.

import { survey } from "./engine.js";
import { drawLabels, rulersFor } from "./labels.js";
import { readPalette, shadesFor } from "./palette.js";
import { corners, divisor } from "./question.js";
import { drawSquares, drawWalls } from "./squares.js";

/** @import { Square } from "./engine.js" */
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
 * @property {number[][]} numbers The box of each number, which nothing may cover.
 */

/** Smaller squares are drawn in patches, each of which shows one square. */
const SMALLEST_SQUARE = 5;
const [SMALLEST_PATCH, LARGEST_PATCH] = [7, 21];
const THINNEST_BOARD = 21;

/**
 * Far out, each patch takes a search whose work grows with the walls, so many walls get fewer patches.
 * @type {(view: View, walls: number) => number}
 */
const patchPixels = (view, walls) => (view.size >= 1 ? SMALLEST_PATCH : Math.min(LARGEST_PATCH, Math.max(SMALLEST_PATCH, 2 * Math.sqrt(walls))));

/**
 * A piece reaches only some colours of squares. So that patches show each colour in turn, their
 * side shares no factor with the period of that pattern.
 * @type {(view: View, scene: Scene) => bigint}
 */
function strideFor(view, { draft, walls }) {
  if (view.size >= SMALLEST_SQUARE) return 1n;
  const period = 2n * (divisor(draft.piece?.moves.flat() ?? []) || 1n);
  let stride = BigInt(Math.ceil(patchPixels(view, walls.length) / view.size));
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
  const layer = { image, palette, shades: shadesFor(cells, palette.ramp), marks: new Set(), stride, bases, overrides: [], numbers: [] };
  const extent = grid.map((stripes) => [Math.min(...stripes.map(({ start }) => start)), Math.max(...stripes.map(({ start, width }) => start + width))]);

  pen.fillStyle = palette.faint;
  drawLabels(pen, view, rulers, extent);
  pen.clip(view.outline());
  drawSquares(pen, view, scene, grid, cells, layer);
  drawWalls(pen, view, walls, layer);
  const [[left, right], [top, bottom]] = extent;
  Object.assign(pen, { strokeStyle: palette.faint }).strokeRect(left + 0.5, top + 0.5, right - left - 1, bottom - top - 1);
  if (layer.overrides.length > 0) layer.marks.add("override");
  return layer;
}
