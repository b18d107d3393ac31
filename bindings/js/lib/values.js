// Numbers and squares, from the user's values and back to them.

import { readSquare, readSquares } from "../generated/knight.js";
import { failure, mistyped } from "./errors.js";

/** @typedef {string | number[] | bigint[]} Written A square of an answer. */

const A_SQUARE = 'a square, such as "e4" or [4, 3]';

/** @type {(value: unknown) => value is number | bigint} */
export const isNumeric = (value) => typeof value === "number" || typeof value === "bigint";

/** @type {(value: unknown) => value is Iterable<unknown>} */
export const isList = (value) => typeof value === "object" && value !== null && Symbol.iterator in value;

/** @type {(value: unknown, name: string, low?: bigint, high?: bigint) => bigint} */
export function integer(value, name, low = -(2n ** 63n), high = 2n ** 63n - 1n) {
  if (!isNumeric(value)) throw mistyped(name, "an integer", value);
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    const fault = Number.isInteger(value) ? "is not a safe integer, so it may be rounded; write it as a bigint" : "is not an integer";
    throw failure("invalid", `${name}: ${value} ${fault}`);
  }
  if (value < low || value > high) throw failure("invalid", `${name}: ${value} is not from ${low} to ${high}`);
  return BigInt(value);
}

/** @type {(value: unknown, name: string, due: string) => unknown[]} */
export function listed(value, name, due) {
  if (!isList(value)) throw mistyped(name, due, value);
  return [...value];
}

/** @type {(value: unknown, name: string, due: string) => [bigint, bigint]} */
export function pair(value, name, due) {
  // A set of two numbers has lost any repeat, and is no pair.
  const items = isList(value) && "length" in value ? [...value] : [];
  if (items.length !== 2) throw mistyped(name, due, value);
  return [integer(items[0], name), integer(items[1], name)];
}

/** @type {(value: unknown) => boolean} */
export const isOneSquare = (value) => !isList(value) || ("length" in value && isNumeric(Reflect.get(value, 0)));

/** Reads the squares of one call, and writes its answer in the same way. */
export class Notation {
  /**
   * Whether the first square was text.
   * @type {boolean | undefined}
   */
  isText;
  /** Whether any coordinate was a bigint. */
  isWide = false;
  /** Whether any square was given by its numbers. */
  hasNumbers = false;

  /**
   * A start or a goal: one square, or several. A maze may mark it instead.
   * @type {(value: unknown, name: string) => BigInt64Array}
   */
  ends(value, name) {
    if (value === undefined || value === null) return new BigInt64Array();
    if (typeof value === "object" && ("via" in value || "visit" in value)) throw failure("argument", `the options come last: pass null as the ${name}`);
    const squares = isOneSquare(value) ? this.packed([value], name) : this.squares(value, name);
    if (squares.length === 0) throw failure("invalid", `${name} has no squares`);
    return squares;
  }

  /**
   * Any number of squares, but never a bare pair.
   * @type {(value: unknown, name: string) => BigInt64Array}
   */
  squares(value, name) {
    if (typeof value === "string") return this.#noted(readSquares(value, name));
    const items = listed(value, name, "a list of squares, such as [[4, 3]]");
    if (isNumeric(items[0])) throw failure("argument", `${name} must be a list of squares, not of numbers: write [[x, y]] for one square`);
    if (typeof items[0] === "string" && /^-?\d+$/.test(items[0])) throw mistyped(`a coordinate of ${name}`, "a number", items[0]);
    return this.packed(items, name);
  }

  /**
   * Each square becomes x, y, and 1 for a name.
   * @type {(squares: unknown[], name: string) => BigInt64Array}
   */
  packed(squares, name) {
    return this.#noted(BigInt64Array.from(squares.flatMap((it) => this.#square(it, name))));
  }

  /** @type {(numbers: BigInt64Array) => BigInt64Array} */
  #noted(numbers) {
    if (numbers.length > 0) this.isText ??= true;
    this.hasNumbers ||= numbers.some((number, at) => at % 3 === 2 && number === 0n);
    return numbers;
  }

  /** @type {(value: unknown, name: string) => bigint[]} */
  #square(value, name) {
    this.isText ??= typeof value === "string";
    if (typeof value === "string") return [...readSquare(value, name)];
    const numbers = pair(value, name, A_SQUARE);
    this.isWide ||= [.../** @type {Iterable<unknown>} */ (value)].some((it) => typeof it === "bigint");
    return [...numbers, 0n];
  }

  /** @type {(value: bigint) => number | bigint} */
  number(value) {
    if (this.isWide) return value;
    if (Number.isSafeInteger(Number(value))) return Number(value);
    throw failure("overflow", `the answer has ${value}, which is not a safe integer; ask with bigint coordinates`);
  }

  /**
   * The engine ends each square with a space.
   * @type {(text: string) => Written[]}
   */
  written(text) {
    const squares = text.split(" ").slice(0, -1);
    return this.isText ? squares : squares.map((square) => /** @type {Written} */ (square.split(",").map((it) => this.number(BigInt(it)))));
  }
}
