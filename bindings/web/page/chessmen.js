// Draws the pieces of a chess position.

/** @import { Pen } from "./picture.js" */

/** @type {Record<string, string>} */
const FIGURES = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\ufe0e" };
const [WHITE, BLACK] = ["#fff", "#111"];

/** @type {(letter: string) => boolean} */
const isWhite = (letter) => letter === letter.toUpperCase();

/**
 * By its letter in FEN. A rim of the other side's colour sets it off from any square.
 * @type {(pen: Pen | CanvasRenderingContext2D, letter: string, at: number[], size: number) => void}
 */
export function drawChessman(pen, letter, [x, y], size) {
  const [fillStyle, strokeStyle] = isWhite(letter) ? [WHITE, BLACK] : [BLACK, WHITE];
  pen.save();
  pen.setLineDash([]);
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: size / 18, lineJoin: "round", font: `${size}px serif`, textAlign: "center", textBaseline: "middle" });
  pen.strokeText(FIGURES[letter.toLowerCase()], x, y + size * 0.06);
  pen.fillText(FIGURES[letter.toLowerCase()], x, y + size * 0.06);
  pen.restore();
}
