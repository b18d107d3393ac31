// The working, with the numbers put in, as plain text for each element.

import { working } from "./engine.js";
import { isKnight } from "./question.js";
import { hasOtherPieces } from "./solution.js";
import { counted, grouped, inWords } from "./words.js";

/** @import { Failure, Square } from "./engine.js" */
/** @import { Scene, Solution } from "./solution.js" */
/** @typedef {{ rest: Square, isAfterMove: boolean }} Entry One of the table's. */

const GREEDY_STEPS = 6;

const NO_WORKING = { offset: "…", plane: "", greedy: "", reduction: "", closed: "", correction: "" };

/** @type {(square: Square) => string} */
export const pair = ([x, y]) => `(${x},\u00a0${y})`;

/** @type {(scene: Scene) => { words: typeof NO_WORKING, entry?: Entry }} */
export function explain(scene) {
  const { solution } = scene;
  if (!solution) return { words: NO_WORKING };
  const words = { ...NO_WORKING, plane: `On the empty plane: ${inWords(solution.onPlane)}.`, correction: corrections(scene, solution).join("\n") };
  if (!isKnight(solution.question)) return { words };
  const found = working(solution.question.from, solution.question.to, GREEDY_STEPS);
  return {
    words: { ...words, offset: pair(found.walk[0]), greedy: greedy(found), reduction: reduction(found), closed: closed(found) },
    entry: { rest: found.rest, isAfterMove: found.nX + found.nY > 0n },
  };
}

/** @type {(found: ReturnType<typeof working>) => string} */
function greedy({ nX, nY, rest, plane, walk }) {
  const [taken, steps] = [nX + nY, walk.map(pair)];
  if (taken > GREEDY_STEPS + 1) steps.push("…");
  if (taken > GREEDY_STEPS) steps.push(pair(rest));
  const [cost, alone] = [plane - taken, working([0n, 0n], rest, 0).plane];
  const why = cost === alone ? "" : `, not ${alone}, because the last move can be taken back and played better`;
  return `${steps.join(" → ")}\nThat is ${counted(taken, "move")}. By the table, ${pair(rest)} costs ${cost}${why}.\nTotal: ${taken} + ${cost} = ${plane}`;
}

/** @type {(found: ReturnType<typeof working>) => string} */
function reduction({ nX, nY, rest, plane, walk: [[x, y]] }) {
  const counts =
    x <= 2n
      ? `x = ${x} ≤ 2, so the walk makes no move.`
      : `n_y = max(0, ⌊(2·${y} − ${x} − 1)/3⌋) = ${nY}\nn_x = ⌊(${x} − ${nY} − 1)/2⌋ = ${nX}`;
  return `${counts}\nThe rest, ${pair(rest)}, costs ${plane - nX - nY}.\nTotal: ${nX} + ${nY} + ${plane - nX - nY} = ${plane}`;
}

/** @type {(found: ReturnType<typeof working>) => string} */
function closed({ plane, formula, walk: [[x, y]] }) {
  const delta = x - y;
  const branch =
    y > delta
      ? `y = ${y} > δ, so\n${delta} + 2·⌈(${y} − ${delta})/3⌉ = ${delta} + 2·${(formula - delta) / 2n}`
      : `y = ${y} ≤ δ, so\n${delta} − 2·⌊(${delta} − ${y})/4⌋ = ${delta} − 2·${(delta - formula) / 2n}`;
  const override = formula === plane ? "" : `\nThis offset is one of the formula's two exceptions, so add ${plane - formula}.`;
  return `δ = ${x} − ${y} = ${delta}, and ${branch} = ${formula}${override}\nTotal: ${plane}`;
}

/** @type {(cause: string, before: bigint | Failure, after: bigint | Failure) => string[]} */
function correction(cause, before, after) {
  if (typeof before !== "bigint") return [];
  if (typeof after === "bigint") return [`${cause} add ${after === before ? "nothing" : grouped(after - before)}: ${inWords(after)}.`];
  return [after === "unreachable" ? `${cause} leave no route.` : `What ${cause.toLowerCase()} add is too much to work out here.`];
}

/** @type {(scene: Scene, solution: Solution) => string[]} */
function corrections(scene, { onPlane, free, moves }) {
  const { board, walls } = scene;
  if (onPlane === "unreachable") return ["No board can help: there is no route even on the plane."];
  const edges = board === "plane" ? ["The plane has no edges, so they add nothing."] : correction("This board's edges", onPlane, free);
  const ofPosition = walls.length > 0 ? "The blocked squares and the position" : "The pieces and their threats";
  const cause = hasOtherPieces(scene) ? ofPosition : walls.length > 0 ? "The blocked squares" : undefined;
  return [...edges, ...(cause ? correction(cause, free, moves) : [])];
}
