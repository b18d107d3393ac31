// A Solver with what only the page asks. Its squares are pairs of bigints.

import { Solver } from "./api.js";
import { keeperOf } from "./engines.js";
import { readTrip, whole } from "./questions.js";

/** @import { Settings, Solver as Declared } from "../index.js" */
/** @typedef {[bigint, bigint]} Square */

export class PageSolver extends /** @type {typeof Declared} */ (/** @type {unknown} */ (Solver)) {
  /**
   * @param {Settings} settings
   * @param {{ visits: bigint, area: bigint }} limits
   */
  constructor(settings, { visits, area }) {
    super(settings);
    keeperOf(this).release();
    keeperOf(this).setup.limits = BigUint64Array.of(visits, area);
  }

  get engine() {
    return keeperOf(this).engine();
  }

  /** @type {(from: Square, to: Square) => string | undefined} */
  obstacle(from, to) {
    return this.engine.obstacle(readTrip(keeperOf(this), [from, to], {}).asked);
  }

  /**
   * The routes before it are passed over without being written.
   * @type {(from: Square, to: Square, place: number) => Square[] | undefined}
   */
  nthRoute(from, to, place) {
    const { notation, asked } = readTrip(keeperOf(this), [from, to], {});
    const routes = this.engine.allRoutes(asked);
    const route = routes?.after(place);
    routes?.free();
    return route && /** @type {Square[]} */ (whole(route, notation));
  }
}
