// The answer, as plain text for each element.

import { capitalised, hasName, isChess, isSame, written } from "./question.js";
import { whyUnreachable } from "./reasons.js";

/** @import { Board, Failure, Square } from "./engine.js" */
/** @import { Scene, Solution } from "./solution.js" */

/** A long route is listed by runs of this many squares. */
const LISTED_RUN = 10;

const LONGEST_COUNT = 24;

const NO_ANSWER = { answer: "", subject: "", reason: "", remark: "", route: "", routes: "", digits: "" };

/** @type {(number: bigint | number | string) => string} */
export function grouped(number) {
  const digits = String(number).replace("-", "");
  const first = digits.length % 3 || 3;
  return `${digits === String(number) ? "" : "−"}${digits.slice(0, first)}${digits.slice(first).replace(/.../g, ",$&")}`;
}

/** @type {(count: bigint | number, noun: string) => string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;

/** @type {(text: string, most: number) => string} */
export const shortened = (text, most) => (text.length > most ? `…${text.slice(1 - most)}` : text);

/** @type {Record<Failure, string>} */
const FAILURES = {
  unreachable: "unreachable",
  "out of range": "out of range",
  overflow: "over 64 bits",
  "too large": "too far to search",
  "no side": "depends on the side to move",
};

/** @type {(moves: bigint | Failure) => string} */
export const inWords = (moves) => (typeof moves === "bigint" ? counted(moves, "move") : FAILURES[moves]);

/** @type {(board: Board) => string} */
const boardName = (board) => (typeof board === "string" ? `the ${board}` : isChess(board) ? "the chess board" : "this board");

/** @type {(scene: Scene) => string} */
function proviso({ board, draft }) {
  if (draft.position) return draft.isSafe ? ", by safe squares" : ", among the pieces";
  return draft.byName && !isChess(board) ? ", not a chess board" : "";
}

/** @type {(scene: Scene, piece: string) => typeof NO_ANSWER} */
export function answer(scene, piece) {
  const { solution, refusal, board, draft } = scene;
  if (refusal) return { ...NO_ANSWER, subject: capitalised(refusal) };
  if (!solution) return { ...NO_ANSWER, subject: draft.hasBadFen ? "The FEN cannot be read." : "" };
  const moves = inWords(solution.moves);
  return {
    answer: moves[0].toUpperCase() + moves.slice(1),
    subject: `${piece} on ${boardName(board)}${proviso(scene)}`,
    reason: solution.moves === "unreachable" ? whyUnreachable(scene, solution) : "",
    remark: remarks(scene, solution).join(" "),
    route: route(solution),
    ...routes(solution),
  };
}

/** @type {(scene: Scene, solution: Solution) => string[]} */
function remarks({ draft, walls, wallsOff }, { question, moves, free, head, unlisted }) {
  const all = [];
  if (draft.position?.men.every(({ square }) => !isSame(square, question.from))) all.push("The start is empty, so the piece is set down there.");
  if (moves === "too large") all.push("This search is too large for the page.");
  if (walls.length > 0) all.push(`With ${counted(walls.length, "square")} blocked; ${inWords(free)} on the empty board.`);
  else if (draft.position) all.push(`In this position: ${inWords(moves)}. On the empty board: ${inWords(free)}.`);
  if (wallsOff > 0) all.push(`Off this board, and ignored: ${counted(wallsOff, "blocked square")}.`);
  if (head === "out of range") all.push("The route leaves the 64-bit range, so it is not drawn.");
  if (unlisted) all.push(unlisted === "out of range" ? "Some routes leave the 64-bit range, so they cannot be listed." : "The other routes are too much work to list here.");
  return all;
}

/**
 * Its two ends, and where it parts from the route before.
 * @type {(solution: Solution) => string}
 */
function route({ question, head, tail, stepping }) {
  if (typeof head === "string") return "";
  const squares = [...head, ...tail.filter((square) => !isSame(square, head[head.length - 1]))];
  // Squares may be missing before the tail, so the last run must not reach back past its beginning.
  const last = squares.length - (tail.length > 0 ? Math.min(LISTED_RUN, tail.length) : LISTED_RUN);
  const runs = [0, (stepping?.changed ?? 1) - 1, last];
  const isListed = (/** @type {number} */ at) => squares.length <= 4 * LISTED_RUN || runs.some((first) => at >= first && at < first + LISTED_RUN);
  const byName = question.byName && squares.every(hasName);
  const list = squares.flatMap((square, at) => (isListed(at) ? written(square, byName) : isListed(at - 1) ? "…" : []));
  return list.join(" → ") + (list.includes("…") ? "\n“…” stands for squares that are left out." : "");
}

/** @type {(exponent: bigint | number) => string} */
const power = (exponent) => `10${String(exponent).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;

/**
 * A long count is rounded, and its digits are given apart.
 * @type {(solution: Solution) => { routes: string, digits: string }}
 */
function routes({ moves, routes, stepping }) {
  if (typeof moves !== "bigint") return { routes: "", digits: "" };
  if (routes === "pending") return { routes: "Counting the routes…", digits: "" };
  if (typeof routes === "string") return { routes: "The routes are too much work to count here", digits: "" };
  const place = stepping ? `${grouped(stepping.place + 1)} of ` : "";
  if (typeof routes !== "bigint") return { routes: `The number of shortest routes has about ${grouped(routes.digits)} digits`, digits: "" };
  const all = String(routes);
  if (all.length <= LONGEST_COUNT) return { routes: place + counted(routes, "shortest route"), digits: "" };
  const [leading, carry] = Number(`${all[0]}.${all.slice(1, 15)}`).toExponential(2).split("e+");
  return { routes: `${place}about ${leading} × ${power(all.length - 1 + Number(carry))} shortest routes`, digits: grouped(all) };
}
