// Each question, from its arguments to its answer. `index.d.ts` documents them.

import { failure, mistyped } from "./errors.js";
import { flag } from "./settings.js";
import { Notation, integer, isOneSquare, listed } from "./values.js";

/** @import { Route, Routes } from "../generated/knight.js" */
/** @import { Keeper } from "./engines.js" */
/** @import { Options } from "./settings.js" */
/**
 * @typedef {object} Question
 * @property {number} arity The arguments that come before the options.
 * @property {string[]} options Its own, beside the settings.
 * @property {(keeper: Keeper, given: unknown[], options: Options) => unknown} ask
 */

const LONGEST_ARRAY = 2 ** 22;
const SQUARES_AT_ONCE = 256;
const LARGEST = 2n ** 64n - 1n;

/**
 * Refuses numbers that could count from either end of a maze.
 * @type {(keeper: Keeper, hasNumbers: boolean) => void}
 */
export function checkOrder({ setup }, hasNumbers) {
  if (!setup.hasOpenOrder || !(hasNumbers || setup.walls.hasNumbers)) return;
  throw failure("argument", "numbers need topDown with a maze that is text: true if its first line is y = 0, as in an array, or false if its last is");
}

/** @type {(keeper: Keeper, given: unknown[], options: Options) => { notation: Notation, asked: object }} */
export function readTrip(keeper, [start, goal], { visit, via }) {
  const notation = new Notation();
  const [starts, goals] = [notation.ends(start, "start"), notation.ends(goal, "goal")];
  const stops = (/** @type {unknown} */ value, /** @type {string} */ name) => (value === undefined ? value : notation.squares(value, name));
  const asked = { starts, goals, visit: stops(visit, "visit"), via: stops(via, "via") };
  checkOrder(keeper, notation.hasNumbers);
  return { notation, asked };
}

/**
 * A question about one trip. `answer` gets what the engine's method gives, unless there is no route.
 * @template {"distance" | "reason" | "route" | "allRoutes" | "count" | "bestMoves" | "nearest"} Method
 * @param {Method} method
 * @param {string[]} options
 * @param {(found: NonNullable<ReturnType<ReturnType<Keeper["engine"]>[Method]>>, notation: Notation) => unknown} answer
 * @returns {Question}
 */
const trip = (method, options, answer) => ({
  arity: 2,
  options,
  ask(keeper, given, own) {
    const { notation, asked } = readTrip(keeper, given, own);
    checkOrder(keeper, !notation.isText && !["distance", "reason", "count"].includes(method));
    const found = keeper.engine()[method](asked);
    return found === undefined ? null : answer(/** @type {Parameters<typeof answer>[0]} */ (found), notation);
  },
});

/** @type {(route: Route, notation: Notation) => Generator<unknown>} */
function* lazily(route, notation) {
  try {
    for (let text; (text = route.take(SQUARES_AT_ONCE)); ) yield* notation.written(text);
  } finally {
    route.free();
  }
}

/** @type {(route: Route, notation: Notation) => unknown[]} */
export function whole(route, notation) {
  const moves = route.moves();
  if (moves < LONGEST_ARRAY) return [...lazily(route, notation)];
  route.free();
  throw failure("too-large", `a route of ${moves} moves is too long for an array; iterRoute gives it a square at a time`);
}

/** @type {(routes: Routes, notation: Notation) => Generator<unknown[]>} */
function* each(routes, notation) {
  try {
    for (let route; (route = routes.after(0)); ) yield whole(route, notation);
  } finally {
    routes.free();
  }
}

/** @type {(entries: BigUint64Array, notation: Notation) => unknown[]} */
const distancesOf = (entries, notation) => Array.from(entries, (moves) => (moves === LARGEST ? null : notation.number(moves)));

/** @type {(value: unknown, name: string) => bigint | undefined} */
const amount = (value, name) => (value === undefined ? value : integer(value, name, 0n, LARGEST));

/** @type {(keeper: Keeper) => Notation} */
const ofTheBoard = ({ setup }) => Object.assign(new Notation(), { isWide: setup.hasWideBoard });

const STOPS = ["visit", "via"];
const someRoutes = trip("allRoutes", ["via"], each);

/** @type {Record<string, Question>} */
export const QUESTIONS = {
  distance: trip("distance", STOPS, (moves, notation) => notation.number(moves)),
  whyUnreachable: trip("reason", STOPS, (reason) => reason),
  route: trip("route", STOPS, whole),
  iterRoute: trip("route", STOPS, lazily),
  allRoutes: { ...someRoutes, ask: (...all) => someRoutes.ask(...all) ?? [].values() },
  countRoutes: trip("count", ["via"], (digits) => BigInt(digits)),
  bestMoves: trip("bestMoves", [], (text, notation) => notation.written(text)),
  nearest: trip("nearest", [], (text, notation) => notation.written(text)),
  diameter: {
    arity: 0,
    options: [],
    ask(keeper) {
      const moves = keeper.engine().diameter();
      return moves === undefined ? null : ofTheBoard(keeper).number(moves);
    },
  },
  distances: {
    arity: 2,
    options: [],
    ask(keeper, given) {
      const notation = new Notation();
      const [starts, goals] = ["starts", "goals"].map((name, at) => (isOneSquare(given[at]) ? notation.packed([given[at]], name) : notation.squares(given[at], name)));
      const lengths = new Set([starts, goals].filter((_, at) => !isOneSquare(given[at])).map((side) => side.length / 3));
      if (lengths.size > 1) throw failure("invalid", `there are ${starts.length / 3} starts, but ${goals.length / 3} goals`);
      checkOrder(keeper, notation.hasNumbers);
      return distancesOf(keeper.engine().distances({ starts, goals }, [...lengths][0] ?? 1), notation);
    },
  },
  distanceField: {
    arity: 1,
    options: ["window"],
    ask(keeper, given, { window }) {
      const { notation, asked } = readTrip(keeper, given, {});
      const due = "its lowest square and its highest";
      const corners = window === undefined ? [] : listed(window, "window", due);
      if (window !== undefined && corners.length !== 2) throw mistyped("window", due, window);
      checkOrder(keeper, true);
      const packed = notation.packed(corners, "window");
      const field = keeper.engine().field(asked, packed);
      const width = Number(field[0]);
      return Array.from({ length: (field.length - 1) / width }, (_, y) => distancesOf(field.subarray(1 + y * width, 1 + (y + 1) * width), notation));
    },
  },
  ringSizes: {
    arity: 1,
    options: ["upTo"],
    ask(keeper, given, { upTo }) {
      const [{ notation, asked }, last] = [readTrip(keeper, given, {}), amount(upTo, "upTo")];
      return distancesOf(keeper.engine().ringSizes(asked, last), notation);
    },
  },
  puzzles: {
    arity: 1,
    options: ["count", "unique", "seed"],
    ask(keeper, [length], { count, unique, seed = Math.floor(Math.random() * 2 ** 53) }) {
      const moves = Number(integer(length, "length", 0n, 2n ** 32n - 1n));
      const text = keeper.engine().puzzles(moves, flag(unique, "unique"), amount(count, "count"), integer(seed, "seed", 0n, LARGEST));
      const notation = Object.assign(ofTheBoard(keeper), { isText: !text.includes(",") });
      checkOrder(keeper, !notation.isText);
      const squares = notation.written(text);
      return Array.from({ length: squares.length / 2 }, (_, at) => squares.slice(2 * at, 2 * at + 2));
    },
  },
};
