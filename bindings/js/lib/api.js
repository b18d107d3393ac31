// The questions as functions, and as the methods of a Solver.

import { Keeper, keeperOf, keepers } from "./engines.js";
import { failure } from "./errors.js";
import { QUESTIONS, checkOrder } from "./questions.js";
import { SETTINGS, checked, flag, readSettings } from "./settings.js";
import { Notation } from "./values.js";

/** It serves every call that has no settings. */
const usual = new Keeper(readSettings({}));

/** @type {(given: unknown[], arity: number) => unknown} */
function optionsIn(given, arity) {
  if (given.length <= arity + 1) return given[arity];
  throw failure("argument", `the call takes ${arity} arguments and then the options, but it got ${given.length} in all`);
}

export class Solver {
  /** @param {unknown} [settings] */
  constructor(settings) {
    const keeper = new Keeper(readSettings(checked(settings, SETTINGS)));
    // A fault in the settings is thrown here, and not by the first question.
    checkOrder(keeper, false);
    keeper.engine();
    keepers.set(this, keeper);
  }

  /** @type {(square: unknown, blocked?: unknown) => void} */
  setBlocked(square, blocked = true) {
    const [keeper, notation] = [keeperOf(this), new Notation()];
    const packed = notation.packed([square], "square");
    checkOrder(keeper, notation.hasNumbers);
    keeper.setBlocked(packed, flag(blocked, "blocked"));
  }
}

for (const [name, { arity, options, ask }] of Object.entries(QUESTIONS)) {
  /** @type {(this: object, ...given: unknown[]) => unknown} */
  const value = function (...given) {
    return ask(keeperOf(this), given.slice(0, arity), checked(optionsIn(given, arity), options));
  };
  Object.defineProperty(Solver.prototype, name, { value, writable: true, configurable: true });
}

/** @type {(name: string) => (...given: unknown[]) => unknown} */
function askedOnce(name) {
  const { arity, options: own, ask } = QUESTIONS[name];
  return (...given) => {
    const options = checked(optionsIn(given, arity), [...own, ...SETTINGS]);
    const keeper = SETTINGS.some((it) => it in options) ? new Keeper(readSettings(options)) : usual;
    try {
      return ask(keeper, given.slice(0, arity), options);
    } finally {
      if (keeper !== usual) keeper.release();
    }
  };
}

export const allRoutes = askedOnce("allRoutes");
export const bestMoves = askedOnce("bestMoves");
export const countRoutes = askedOnce("countRoutes");
export const diameter = askedOnce("diameter");
export const distance = askedOnce("distance");
export const distanceField = askedOnce("distanceField");
export const distances = askedOnce("distances");
export const iterRoute = askedOnce("iterRoute");
export const nearest = askedOnce("nearest");
export const puzzles = askedOnce("puzzles");
export const ringSizes = askedOnce("ringSizes");
export const route = askedOnce("route");
export const whyUnreachable = askedOnce("whyUnreachable");
