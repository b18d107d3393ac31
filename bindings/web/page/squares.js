// Draws the squares in view: each one's distance, or what stands on it.

import { drawChessman } from "./chessmen.js";
import { texture } from "./palette.js";
import { isChess, isSame } from "./question.js";
import { shortened } from "./words.js";

/** @import { Cell, Square } from "./engine.js" */
/** @import { Layer, Pen, Stripe } from "./picture.js" */
/** @import { Scene } from "./solution.js" */
/** @import { View } from "./view.js" */
/** @typedef {{ fill: string | CanvasPattern, text: string, mark?: string }} Look */

export const SMALLEST_WALL = 5;
/** Smaller squares get no number, and no gap between them. */
const SMALLEST_NUMBERED = 14;

/**
 * It returns the text's box, as left, top, width and height. One too small to read is left out.
 * @type {(pen: Pen, text: string, at: number[], size: number, colour: string) => number[][]}
 */
function inscribe(pen, text, [x, y], size, fillStyle) {
  const fontSize = Math.min(Math.max(size * 0.42, Math.min(size * 0.6, 12)), (size * 1.3) / text.length);
  if (fontSize < 7 || text === "") return [];
  Object.assign(pen, { fillStyle, font: `${fontSize}px system-ui, sans-serif` }).fillText(text, x, y + 1);
  const [width, height] = [Math.min(size, 0.64 * fontSize * text.length + 2), 0.8 * fontSize + 2];
  return [[x - width / 2, y - height / 2, width, height]];
}

/** @type {(pen: Pen, layer: Layer) => (cell?: Cell) => Look} */
function looks(pen, { palette, shades }) {
  const unreachable = { fill: texture(pen, palette, "M0 6L6 0"), text: "–", mark: "unreachable" };
  const unknown = { fill: texture(pen, palette, "M2 3h2"), text: "?", mark: "unknown" };
  return (cell) => {
    const moves = cell?.moves;
    if (moves === undefined) return { fill: palette.blank, text: "" };
    if (moves === "pending") return { fill: "transparent", text: "…", mark: "pending" };
    if (moves === "no side") return { ...unknown, mark: "side" };
    if (typeof moves === "string") return moves === "unreachable" ? unreachable : unknown;
    return { fill: String(shades.find(({ last }) => moves <= last)?.colour), text: shortened(String(moves), 4) };
  };
}

/**
 * A chess board keeps its light and dark squares, so a distance gets a disc, which yields the middle to a piece.
 * @type {(pen: Pen, view: View, scene: Scene, square: Square, look: Look, layer: Layer) => void}
 */
function drawChessSquare(pen, view, { draft, attacked }, square, { fill, text, mark }, { palette, marks, numbers }) {
  const [[x, y], { size }] = [view.toPixel(square), view];
  pen.fillStyle = palette.chequer[Number((square[0] + square[1]) % 2n)];
  pen.fillRect(x - size / 2, y - size / 2, size + 0.5, size + 0.5);
  if (draft.from && isSame(square, draft.from)) return;

  const man = draft.position?.men.find((man) => isSame(man.square, square));
  if (man) drawChessman(pen, man.letter, [x, y], size * 0.82);
  if (!man && attacked.some((it) => isSame(it, square))) {
    marks.add("attacked");
    inscribe(pen, "!", [x, y], size, palette.route);
  } else if (text && !(man && mark)) {
    const [at, radius] = man ? [[x + size * 0.3, y + size * 0.3], size * 0.19] : [[x, y], size * 0.27];
    pen.beginPath();
    pen.arc(at[0], at[1], radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: fill, strokeStyle: palette.hatch }).fill();
    pen.stroke();
    numbers.push(...inscribe(pen, text, at, Math.max(radius * 3.2, 17), palette.ink));
    if (mark) marks.add(mark);
  }
}

/** @type {(pen: Pen, view: View, scene: Scene, grid: Stripe[][], cells: Cell[], layer: Layer) => void} */
export function drawSquares(pen, view, scene, [columns, rows], cells, layer) {
  const [lookOf, walls] = [looks(pen, layer), new Set(scene.walls.map(String))];
  const gap = view.size >= SMALLEST_NUMBERED ? 1 : -0.5;
  for (const [up, row] of rows.entries()) {
    for (const [across, column] of columns.entries()) {
      /** @type {Square} */
      const square = [column.at, row.at];
      const cell = cells.at(up * columns.length + across);
      const look = lookOf(cell?.moves === "unreachable" && walls.has(String(square)) ? undefined : cell);
      if (cell?.isOverride && layer.stride === 1n) layer.overrides.push(square);
      if (isChess(scene.board)) {
        drawChessSquare(pen, view, scene, square, look, layer);
        continue;
      }
      if (look.mark) layer.marks.add(look.mark);
      pen.fillStyle = look.fill;
      pen.fillRect(column.start, row.start, column.width - gap, row.width - gap);
      if (gap > 0) layer.numbers.push(...inscribe(pen, look.text, view.toPixel(square), view.size, layer.palette.ink));
    }
  }
}

/** @type {(pen: Pen, view: View, walls: Square[], layer: Layer) => void} */
export function drawWalls(pen, view, walls, { palette, marks }) {
  const side = Math.max(SMALLEST_WALL, view.size);
  const drawn = side >= SMALLEST_NUMBERED ? side - 1 : side;
  for (const [x, y] of walls.map((square) => view.toPixel(square))) {
    pen.fillStyle = palette.wall;
    pen.fillRect(x - side / 2, y - side / 2, drawn, drawn);
    inscribe(pen, "✕", [x, y], view.size, palette.paper);
    marks.add("wall");
  }
}
