// The working, with the numbers put in, as plain text for each element.

import { working } from "./engine.js";
import { isKnight } from "./question.js";
import { counted, inWords } from "./words.js";

/** @import { Square } from "./engine.js" */
/** @import { Scene, Solution } from "./solution.js" */

const GREEDY_STEPS = 6;

const NO_WORKING = { offset: "…", greedy: "", reduction: "", closed: "", correction: "" };

/** @type {(square: Square) => string} */
const pair = ([x, y]) => `(${x},\u00a0${y})`;

/** @type {(scene: Scene) => typeof NO_WORKING} */
export function explain({ solution, walls, draft }) {
  if (!solution) return NO_WORKING;
  const { question } = solution;
  const hasWalls = walls.length > 0 || draft.position !== undefined;
  if (!isKnight(question)) return { ...NO_WORKING, correction: corrections(solution, hasWalls).join("\n") };
  const found = working(question.from, question.to, GREEDY_STEPS);
  return {
    offset: pair(found.walk[0]),
    greedy: greedy(found),
    reduction: reduction(found),
    closed: closed(found),
    correction: corrections(solution, hasWalls, found.plane).join("\n"),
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
  const override = formula === plane ? "" : `\nThis near the start, a table adds ${plane - formula}.`;
  return `δ = ${x} − ${y} = ${delta}, and ${branch} = ${formula}${override}\nTotal: ${plane}`;
}

/** @type {(solution: Solution, hasWalls: boolean, plane?: bigint) => string[]} */
function corrections({ moves, free }, hasWalls, plane) {
  if (free === "unreachable") return ["No route joins the squares, even on the empty board."];
  if (typeof free !== "bigint") return [];
  const lines = plane === undefined || free === plane ? [] : [`This board's edges add ${free - plane}: ${inWords(free)}.`];
  if (hasWalls && typeof moves === "bigint") {
    lines.push(`A search shows that the blocked squares add ${moves === free ? "nothing" : moves - free}: ${inWords(moves)}.`);
  } else if (moves === "unreachable") {
    lines.push("A search finds no way round the blocked squares.");
  }
  return lines;
}
