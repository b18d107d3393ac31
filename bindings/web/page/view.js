// Which squares are where on the canvas. A double cannot hold a square, so the middle is a BigInt.

import { corners } from "./question.js";

/** @import { Board, Square } from "./engine.js" */

const LARGEST = 96;
const SMALLEST = 1e-18;
/** Pixels kept free round a board, for its labels. Those beside a large board are longer. */
const [MARGIN, WIDE_MARGIN] = [26, 48];
/** A board with no longer side is always shown whole at first. */
const SMALL_SIDE = 26n;

/** Along each axis, "up" is the way in which coordinates rise. */
export class View {
  /** @type {Square} */
  middle = [0n, 0n];
  /** The part of a square by which the true middle differs. */
  fraction = [0, 0];
  /** Pixels a square; far below 1 when the squares are far apart. */
  size = 40;
  /** @type {Board} */
  board = "plane";
  /** Whether the user has left the view as `fit` made it. */
  isFitted = true;
  /** Whether it is seen from Black's side. */
  isFlipped = false;
  /** Whether labels stand above the board and to its right too. */
  hasFourRulers = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @type {(axis: number) => number} */
  room(axis) {
    return axis === 0 ? this.canvas.clientWidth : this.canvas.clientHeight;
  }

  /**
   * 1 if the coordinates rise with the pixels, and otherwise −1.
   * @type {(axis: number) => number}
   */
  sign(axis) {
    return (axis === 0) === this.isFlipped ? -1 : 1;
  }

  get #isSmall() {
    return typeof this.board !== "string" && this.board.every((side) => side <= SMALL_SIDE);
  }

  /** @type {(axis: number) => number} */
  margin(axis) {
    return axis === 0 && !this.#isSmall ? WIDE_MARGIN : MARGIN;
  }

  /** What the labels leave of the canvas: the first and the last pixel along each axis. */
  get pane() {
    const [right, top] = this.hasFourRulers ? [this.margin(0), this.margin(1)] : [0, 0];
    return [[this.margin(0), this.room(0) - right], [top, this.room(1) - this.margin(1)]];
  }

  outline() {
    const [[left, right], [top, bottom]] = this.pane;
    return new Path2D(`M${left} ${top}H${right}V${bottom}H${left}z`);
  }

  /** @type {(pixel: number[]) => boolean} */
  isInPane(pixel) {
    return this.pane.every(([first, last], axis) => pixel[axis] >= first && pixel[axis] <= last);
  }

  /**
   * How far up from the middle of the canvas a coordinate lies, in pixels.
   * @type {(axis: number, coordinate: bigint) => number}
   */
  up(axis, coordinate) {
    return (Number(coordinate - this.middle[axis]) - this.fraction[axis]) * this.size;
  }

  /** @type {(axis: number, up: number) => bigint} */
  coordinate(axis, up) {
    return this.middle[axis] + BigInt(Math.round(up / this.size + this.fraction[axis]));
  }

  /** @type {(axis: number, coordinate: bigint) => number} */
  pixel(axis, coordinate) {
    return this.room(axis) / 2 + this.sign(axis) * this.up(axis, coordinate);
  }

  /** @type {(square: Square) => [number, number]} */
  toPixel([x, y]) {
    return [this.pixel(0, x), this.pixel(1, y)];
  }

  /**
   * There is none under the labels.
   * @type {(pixel: number[]) => Square | undefined}
   */
  squareAt(pixel) {
    const up = this.#upAt(pixel);
    return this.isInPane(pixel) ? [this.coordinate(0, up[0]), this.coordinate(1, up[1])] : undefined;
  }

  /**
   * The first and the last coordinate of the board that are on the canvas.
   * @type {(axis: number) => bigint[]}
   */
  seen(axis) {
    const [low, high] = corners(this.board).map((corner) => corner[axis]);
    const [first, last] = [this.coordinate(axis, -this.room(axis) / 2), this.coordinate(axis, this.room(axis) / 2)];
    return [first > low ? first : low, last < high ? last : high];
  }

  /** @type {(square: Square) => boolean} */
  shows(square) {
    return square.every((at, axis) => Math.abs(this.#overhang(axis, at)) <= 1);
  }

  /**
   * Moves no further than it takes to show the square whole.
   * @type {(square: Square) => void}
   */
  reveal(square) {
    if (this.shows(square)) return;
    this.#shift(square.map((at, axis) => this.#overhang(axis, at)));
    this.confine();
    this.isFitted = false;
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    const before = String([this.middle, this.fraction]);
    this.#shift([-dx * this.sign(0), -dy * this.sign(1)]);
    this.confine();
    this.isFitted &&= before === String([this.middle, this.fraction]);
  }

  /**
   * Keeps a pixel of the canvas in place, by default its middle.
   * @type {(factor: number, at?: number[]) => void}
   */
  zoom(factor, at = [this.room(0) / 2, this.room(1) / 2]) {
    const up = this.#upAt(at);
    this.#shift(up);
    // Zooming out ends at the whole board, unless `fit` has left room round it.
    const least = Math.min(this.size, Math.max(SMALLEST, this.#sizeFor(...corners(this.board), 1)));
    this.size = Math.min(LARGEST, Math.max(least, this.size * factor));
    this.#shift(up.map((pixels) => -pixels));
    this.confine();
    this.isFitted = false;
  }

  /** @type {(square: Square) => void} */
  closeUp(square) {
    [this.middle, this.fraction, this.size, this.isFitted] = [[...square], [0, 0], Math.max(this.size, 32), false];
    this.confine();
  }

  /**
   * Shows a small board whole, and otherwise the squares with room around them.
   * @type {(board: Board, squares: Square[]) => void}
   */
  fit(board, squares) {
    [this.board, this.isFitted] = [board, true];
    /** @type {(pick: (a: bigint, b: bigint) => boolean) => Square} */
    const extreme = (pick) => squares.reduce((a, b) => [pick(a[0], b[0]) ? a[0] : b[0], pick(a[1], b[1]) ? a[1] : b[1]]);
    const [low, high] = this.#isSmall ? corners(board) : [extreme((a, b) => a < b), extreme((a, b) => a > b)];
    for (const axis of [0, 1]) this.#centre(axis, low[axis], high[axis]);
    this.size = this.#isSmall ? Math.min(LARGEST, this.#sizeFor(low, high, 1)) : Math.min(48, this.#sizeFor(low, high, 4) / 1.08);
    this.confine();
  }

  /** A board that fits stays put, and a larger one cannot be pushed out of its frame. */
  confine() {
    const [low, high] = corners(this.board);
    for (const axis of [0, 1]) {
      const half = this.room(axis) / 2 - this.margin(axis) - this.size / 2;
      if (Number(high[axis] - low[axis]) * this.size <= 2 * half + 0.01) this.#centre(axis, low[axis], high[axis]);
      else if (this.up(axis, low[axis]) > -half) this.#place(axis, low[axis], -half);
      else if (this.up(axis, high[axis]) < half) this.#place(axis, high[axis], half);
    }
  }

  /** @type {(pixel: number[]) => number[]} */
  #upAt(pixel) {
    return pixel.map((along, axis) => (along - this.room(axis) / 2) * this.sign(axis));
  }

  /**
   * By how many pixels a column or a row reaches up past the margins, or down if negative.
   * @type {(axis: number, coordinate: bigint) => number}
   */
  #overhang(axis, coordinate) {
    const up = this.up(axis, coordinate);
    return Math.sign(up) * Math.max(0, Math.abs(up) + this.size / 2 + this.margin(axis) - this.room(axis) / 2);
  }

  /** @type {(low: Square, high: Square, spare: number) => number} */
  #sizeFor(low, high, spare) {
    return Math.min(...[0, 1].map((axis) => Math.max(1, this.room(axis) - 2 * this.margin(axis)) / (Number(high[axis] - low[axis]) + spare)));
  }

  /** @type {(axis: number, low: bigint, high: bigint) => void} */
  #centre(axis, low, high) {
    [this.middle[axis], this.fraction[axis]] = [(low + high) / 2n, Number((low + high) % 2n) / 2];
  }

  /** @type {(axis: number, coordinate: bigint, up: number) => void} */
  #place(axis, coordinate, up) {
    this.#centre(axis, coordinate, coordinate);
    this.#shift(axis === 0 ? [-up, 0] : [0, -up]);
  }

  /** @type {(up: number[]) => void} */
  #shift(up) {
    up.forEach((pixels, axis) => {
      const squares = this.fraction[axis] + pixels / this.size;
      this.middle[axis] += BigInt(Math.round(squares));
      this.fraction[axis] = squares - Math.round(squares);
    });
  }
}
