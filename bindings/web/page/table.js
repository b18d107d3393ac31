// The table in which the greedy walk and its count both end.

import { working } from "./engine.js";
import { element } from "./fields.js";
import { isSame } from "./question.js";
import { pair } from "./working.js";

/** @import { Square } from "./engine.js" */
/** @import { Entry } from "./working.js" */

/** @type {Square[]} */
const RESTS = [[0n, 0n], [1n, 0n], [1n, 1n], [2n, 0n], [2n, 1n], [2n, 2n]];

/**
 * After a move of (2, 1), a rest costs what both together do, less that move.
 * @type {(entry: Entry) => bigint}
 */
const cost = ({ rest: [x, y], isAfterMove }) => (isAfterMove ? working([0n, 0n], [x + 2n, y + 1n], 0).plane - 1n : working([0n, 0n], [x, y], 0).plane);

/** @type {(id: string, cells: HTMLElement[]) => void} */
const fill = (id, cells) => element(id).replaceChildren(element(id).children[0], ...cells);

/** @type {(used?: Entry) => void} */
export function showTable(used) {
  fill("rests", RESTS.map((rest) => Object.assign(document.createElement("th"), { scope: "col", textContent: pair(rest) })));
  for (const isAfterMove of [false, true]) {
    fill(isAfterMove ? "after-a-move" : "at-the-start", RESTS.map((rest) => {
      const cell = Object.assign(document.createElement("td"), { textContent: String(cost({ rest, isAfterMove })) });
      cell.setAttribute("aria-current", String(used?.isAfterMove === isAfterMove && isSame(used.rest, rest)));
      return cell;
    }));
  }
}
