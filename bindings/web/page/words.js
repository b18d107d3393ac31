// The answer and its working, as plain text for each element.

import { detour, measure, route, working } from "./engine.js";

/** @import { Square } from "./engine.js" */
/** @import { Position } from "./position.js" */

const DRAWN_SQUARES = 2000;
const LISTED_SQUARES = 200;
const GREEDY_STEPS = 24;

export const NO_WORDS = { answer: "", remark: "", route: "", offset: "…", greedy: "", reduction: "", closed: "", correction: "" };

/** @type {(square: Square) => string} */
const pair = ([x, y]) => `(${x},\u00a0${y})`;
/** @type {(count: bigint | number) => string} */
export const moves = (count) => `${count} ${Number(count) === 1 ? "move" : "moves"}`;

/**
 * @param {Position} position
 * @param {Set<string>} blocked
 * @returns {{ words: typeof NO_WORDS, route: Square[], isWhole: boolean }}
 */
export function solve(position, blocked) {
  const { board, from, to } = position;
  const free = measure(board, from, to);
  const found = blocked.size > 0 ? detour(board, from, to, blocked) : route(board, from, to, DRAWN_SQUARES);
  const squares = typeof found === "string" ? [] : found;
  const isWhole = String(squares.at(-1)) === String(to);

  let [answer, remark] = [typeof free === "string" ? "Unreachable" : moves(free.moves), ""];
  if (found === "out of range") {
    remark = "Every shortest route leaves the 64-bit range, so none is drawn.";
  } else if (found === "workspace full") {
    remark = "on the empty board. The search around the blocked squares is too large for this page.";
  } else if (blocked.size > 0 && typeof free !== "string") {
    remark = `with squares blocked; ${answer} on the empty board.`;
    answer = isWhole ? moves(squares.length - 1) : "Unreachable";
  }
  const listed = squares.slice(0, LISTED_SQUARES).map(pair);
  if (squares.length > LISTED_SQUARES) listed.push("…", pair(to));
  return { words: { answer, remark, route: listed.join(" → "), ...explain(position, free) }, route: squares, isWhole };
}

/**
 * @param {Position} position
 * @param {ReturnType<typeof measure>} onBoard
 */
function explain({ from, to }, onBoard) {
  const { nX, nY, rest, plane, formula, walk } = working(from, to, GREEDY_STEPS);
  const [[x, y], taken] = [walk[0], nX + nY];
  const steps = walk.map(pair);
  if (taken > GREEDY_STEPS) steps.push("…", pair(rest));
  const cost = plane - taken;
  const why = taken > 0n ? "after a move, which can be taken back and played better" : "from a standing start";

  let correction = "";
  if (typeof onBoard === "string") correction = "No route fits between this board's edges.";
  else if (onBoard.moves !== plane) correction = `This board's edges add ${onBoard.moves - plane}: ${moves(onBoard.moves)}.`;

  return {
    offset: pair(walk[0]),
    greedy: `${steps.join(" → ")}\nThat is ${moves(taken)}. A table says that ${pair(rest)} costs ${cost} ${why}.`,
    reduction: `n_x = ${nX}, n_y = ${nY}, rest ${pair(rest)}\n${nX} + ${nY} + ${cost} = ${plane}`,
    closed:
      `δ = ${x - y} and y = ${y} give ${formula}.` +
      (formula === plane ? "" : `\nThis near the start, a table overrides it: ${plane}.`),
    correction,
  };
}
