// Which squares are where on the canvas. A double cannot hold a square, so the middle is a BigInt.

import { corners } from "./position.js";

/** @import { Board, Square } from "./engine.js" */

const LARGEST = 96;
const SMALLEST = 1e-18;
/** Pixels kept free round a board, for its labels. */
export const MARGIN = 26;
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

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @type {(axis: number) => number} */
  room(axis) {
    return axis === 0 ? this.canvas.clientWidth : this.canvas.clientHeight;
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

  /** @type {(square: Square) => [number, number]} */
  toPixel([x, y]) {
    return [this.room(0) / 2 + this.up(0, x), this.room(1) / 2 - this.up(1, y)];
  }

  /** @type {(x: number, y: number) => Square} */
  toSquare(x, y) {
    return [this.coordinate(0, x - this.room(0) / 2), this.coordinate(1, this.room(1) / 2 - y)];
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
    return square.every((at, axis) => Math.abs(this.up(axis, at)) + this.size / 2 <= this.room(axis) / 2 - MARGIN + 1);
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    const before = String([this.middle, this.fraction]);
    this.#shift([-dx, dy]);
    this.confine();
    this.isFitted &&= before === String([this.middle, this.fraction]);
  }

  /**
   * Keeps a pixel of the canvas in place, by default its middle.
   * @type {(factor: number, at?: [number, number]) => void}
   */
  zoom(factor, [x, y] = [this.room(0) / 2, this.room(1) / 2]) {
    const up = [x - this.room(0) / 2, this.room(1) / 2 - y];
    this.#shift(up);
    this.size = Math.min(LARGEST, Math.max(SMALLEST, this.#sizeFor(...corners(this.board), 1), this.size * factor));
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
    const isSmall = typeof board !== "string" && board.every((side) => side <= SMALL_SIDE);
    /** @type {(pick: (a: bigint, b: bigint) => boolean) => Square} */
    const extreme = (pick) => squares.reduce((a, b) => [pick(a[0], b[0]) ? a[0] : b[0], pick(a[1], b[1]) ? a[1] : b[1]]);
    const [low, high] = isSmall ? corners(board) : [extreme((a, b) => a < b), extreme((a, b) => a > b)];
    for (const axis of [0, 1]) this.#centre(axis, low[axis], high[axis]);
    this.size = isSmall ? Math.min(LARGEST, this.#sizeFor(low, high, 1)) : Math.min(48, this.#sizeFor(low, high, 4) / 1.08);
    [this.board, this.isFitted] = [board, true];
    this.confine();
  }

  /** A board that fits stays put, and a larger one cannot be pushed out of its frame. */
  confine() {
    const [low, high] = corners(this.board);
    for (const axis of [0, 1]) {
      const half = this.room(axis) / 2 - MARGIN - this.size / 2;
      if (Number(high[axis] - low[axis]) * this.size <= 2 * half + 0.01) this.#centre(axis, low[axis], high[axis]);
      else if (this.up(axis, low[axis]) > -half) this.#place(axis, low[axis], -half);
      else if (this.up(axis, high[axis]) < half) this.#place(axis, high[axis], half);
    }
  }

  /** @type {(low: Square, high: Square, spare: number) => number} */
  #sizeFor(low, high, spare) {
    return Math.min(...[0, 1].map((axis) => Math.max(1, this.room(axis) - 2 * MARGIN) / (Number(high[axis] - low[axis]) + spare)));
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
