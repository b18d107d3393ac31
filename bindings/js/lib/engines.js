// Keeps the engines in the WebAssembly's memory, so that no user has to free one.
//
// The garbage collector does not see that memory, and frees nothing until the program yields. So only
// the engines that were used last are kept, and any other is built again when it is needed.

import { Engine } from "../generated/knight.js";
import { failure } from "./errors.js";

/** @import { Setup } from "./settings.js" */

const MOST_ENGINES = 16;

/**
 * From the one that was used longest ago.
 * @type {Map<Keeper, Engine>}
 */
const live = new Map();

export class Keeper {
  /**
   * The last change to each square.
   * @type {Map<string, [BigInt64Array, boolean]>}
   */
  #changes = new Map();

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
  }

  engine() {
    const engine = live.get(this) ?? this.#built();
    live.delete(this);
    live.set(this, engine);
    if (live.size > MOST_ENGINES) [...live.keys()][0].release();
    return engine;
  }

  /** @type {(square: BigInt64Array, isBlocked: boolean) => void} */
  setBlocked(square, isBlocked) {
    this.engine().setBlocked(square, isBlocked);
    // A name and a pair can be one square, so the latest change must come last.
    this.#changes.delete(String(square));
    this.#changes.set(String(square), [square, isBlocked]);
  }

  release() {
    live.get(this)?.free();
    live.delete(this);
  }

  #built() {
    const engine = new Engine(this.setup);
    for (const [square, isBlocked] of this.#changes.values()) engine.setBlocked(square, isBlocked);
    return engine;
  }
}

/** @type {WeakMap<object, Keeper>} */
export const keepers = new WeakMap();

/** @type {(solver: object) => Keeper} */
export function keeperOf(solver) {
  const keeper = keepers.get(solver);
  if (!keeper) throw failure("argument", "a method of a Solver was called on something else");
  return keeper;
}
