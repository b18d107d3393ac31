// Which squares are where on the canvas. A double cannot hold a square, so the middle is a BigInt.

/** @import { Position } from "./position.js" */
/** @import { Square } from "./engine.js" */

const LARGEST = 96;
const SMALLEST = 1e-18;

export class View {
  /** @type {Square} */
  middle = [0n, 0n];
  /** The part of a square by which the true middle differs. */
  fraction = [0, 0];
  /** Pixels a square; far below 1 when the squares are far apart. */
  size = 40;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @type {(square: Square) => [number, number]} */
  toPixel([x, y]) {
    return [
      this.canvas.clientWidth / 2 + (Number(x - this.middle[0]) - this.fraction[0]) * this.size,
      this.canvas.clientHeight / 2 - (Number(y - this.middle[1]) - this.fraction[1]) * this.size,
    ];
  }

  /** @type {(x: number, y: number) => Square} */
  toSquare(x, y) {
    return [
      this.middle[0] + BigInt(Math.round((x - this.canvas.clientWidth / 2) / this.size + this.fraction[0])),
      this.middle[1] + BigInt(Math.round((this.canvas.clientHeight / 2 - y) / this.size + this.fraction[1])),
    ];
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    [-dx, dy].forEach((pixels, axis) => {
      const squares = this.fraction[axis] + pixels / this.size;
      this.middle[axis] += BigInt(Math.round(squares));
      this.fraction[axis] = squares - Math.round(squares);
    });
  }

  /**
   * Keeps in place the point that is (dx, dy) pixels from the middle.
   * @type {(factor: number, dx?: number, dy?: number) => void}
   */
  zoom(factor, dx = 0, dy = 0) {
    this.pan(-dx, -dy);
    this.size = Math.min(LARGEST, Math.max(SMALLEST, this.size * factor));
    this.pan(dx, dy);
  }

  /** @type {(square: Square) => void} */
  closeUp(square) {
    [this.middle, this.fraction, this.size] = [[...square], [0, 0], Math.max(this.size, 40)];
  }

  /**
   * Shows a small board whole, and otherwise both squares with room around them.
   * @type {(position: Position) => void}
   */
  fit({ board, from, to }) {
    const isSmall = typeof board !== "string" && board.every((side) => side <= 20n);
    const [a, b] = isSmall ? [[0n, 0n], board.map((side) => side - 1n)] : [from, to];
    const room = [this.canvas.clientWidth, this.canvas.clientHeight];
    const sizes = room.map((pixels, axis) => {
      const sum = a[axis] + b[axis];
      [this.middle[axis], this.fraction[axis]] = [sum / 2n, Number(sum % 2n) / 2];
      const span = Math.abs(Number(a[axis] - b[axis]));
      return pixels / (isSmall ? span + 2.2 : span * 1.25 + 6);
    });
    this.size = Math.min(isSmall ? LARGEST : 48, ...sizes);
  }
}
