// Everything that the engine knows about one question.

import { count, measure, nthRoute, obstacle, route, routeBack, setScene, traveller, why } from "./engine.js";
import { contains, isSame } from "./question.js";

/** @import { Board, Count, Failure, Square } from "./engine.js" */
/** @import { Draft, Question } from "./question.js" */
/**
 * What can be drawn, whatever the fields hold.
 * @typedef {object} Scene
 * @property {Draft} draft
 * @property {Board} board The last one that made sense.
 * @property {Square[]} walls Those on the board.
 * @property {number} wallsOff
 * @property {Square[]} attacked Those that a safe route keeps off.
 * @property {string} [traveller] In a chess position, the letter of the piece that travels.
 * @property {Square} [origin] The start, if distances from it can be had.
 * @property {string} [refusal] Why the rules of chess allow no answer.
 * @property {Solution} [solution]
 */
/**
 * @typedef {object} Solution
 * @property {Question} question
 * @property {bigint | Failure} moves
 * @property {bigint | Failure} onPlane The moves with no walls and no edges.
 * @property {bigint | Failure} free The moves with no walls.
 * @property {Count | Failure | "pending"} routes
 * @property {Square[] | Failure} head The route, or the first squares of a long one.
 * @property {Square[]} tail The last squares of a long one.
 * @property {string} reason Why the rules of chess leave no route, if they tell.
 * @property {Stepping} [stepping] Once the user steps through the routes.
 * @property {Failure} [unlisted] Why that has failed.
 */
/**
 * The route that was shown first keeps the first place, and is skipped in the engine's list.
 * @typedef {object} Stepping
 * @property {number} place
 * @property {Square[]} first
 * @property {number} skipped Where the list has the first, or Infinity until that is met.
 * @property {number} changed The first square that differs from the route before.
 */

const DRAWN_SQUARES = 2000;
/** The count of longer routes can take a second, so it waits until the user pauses. */
const COUNTED_AT_ONCE = 500n;

/**
 * Leaves the engine set to this scene.
 * @type {(draft: Draft, lastBoard: Board, allWalls: Square[]) => Scene}
 */
export function solve(draft, lastBoard, allWalls) {
  const { board = lastBoard, piece, from, to, position, isSafe } = draft;
  const walls = allWalls.filter((wall) => contains(board, wall));
  /** @type {Scene} */
  const scene = { draft, board, walls, wallsOff: allWalls.length - walls.length, attacked: [] };
  if (!draft.board || !piece || !from || draft.hasBadFen) return scene;
  const [onPlane, free] = [/** @type {Board} */ ("plane"), board].map((empty) => {
    setScene(empty, piece);
    return measure(from, to ?? from);
  });
  setScene(board, piece, { walls, position, isSafe });
  if (position) {
    const { letter, attacked } = traveller(from);
    [scene.traveller, scene.attacked] = [letter, attacked];
    const { refusal } = why(from, from);
    if (refusal) return { ...scene, refusal };
  }
  if (!to) return { ...scene, origin: from };
  const { refusal, reason } = position ? why(from, to) : { refusal: "", reason: "" };
  if (refusal) return { ...scene, origin: from, refusal };

  const moves = measure(from, to);
  const isFound = typeof moves === "bigint";
  const head = isFound ? route(from, to, DRAWN_SQUARES) : moves;
  const routes = !isFound ? moves : moves > COUNTED_AT_ONCE ? "pending" : count(from, to);
  const question = { ...draft, board, piece, from, to };
  return { ...scene, origin: from, solution: { question, moves, onPlane, free, routes, head, tail: tailAfter(head, to), reason } };
}

/**
 * Walked from the goal towards the end of the head, so that the two belong to one shortest route.
 * @type {(head: Square[] | Failure, to: Square) => Square[]}
 */
function tailAfter(head, to) {
  const last = typeof head === "string" ? to : head[head.length - 1];
  if (isSame(last, to)) return [];
  const back = routeBack(last, to, DRAWN_SQUARES);
  return typeof back === "string" ? [to] : back.reverse();
}

/** @type {(scene: Scene) => boolean} */
export const hasOtherPieces = ({ draft: { position, from } }) => position?.men.some(({ square }) => !from || !isSame(square, from)) ?? false;

/**
 * Why no move may end on the square, if none may.
 * @type {(scene: Scene, square: Square) => string | undefined}
 */
export function obstacleOn({ draft: { position, from }, walls }, square) {
  if (walls.some((wall) => isSame(wall, square))) return "blocked";
  return position && from && obstacle(from, square);
}

/** @type {(solution: Solution) => Solution} */
export const withCount = (solution) => ({ ...solution, routes: count(solution.question.from, solution.question.to) });

/** @type {(solution: Solution, step: number) => boolean} */
export function canStep({ routes, head, tail, stepping, unlisted }, step) {
  const place = (stepping?.place ?? 0) + step;
  return !unlisted && typeof head !== "string" && tail.length === 0 && place >= 0 && (typeof routes === "bigint" ? place < routes : routes !== "pending");
}

/** @type {(solution: Solution, step: number) => Solution} */
export function stepped(solution, step) {
  const { question, head: before, stepping } = solution;
  if (typeof before === "string") return solution;
  const [first, place] = [stepping?.first ?? before, (stepping?.place ?? 0) + step];
  let skipped = stepping?.skipped ?? Infinity;
  const listed = () => nthRoute(question.from, question.to, place > skipped ? place : place - 1);
  let head = place === 0 ? first : listed();
  if (place > 0 && String(head) === String(first)) {
    skipped = place - 1;
    head = listed();
  }
  if (typeof head === "string") return { ...solution, unlisted: head };
  return { ...solution, head, stepping: { place, first, skipped, changed: head.findIndex((square, at) => !isSame(square, before[at])) } };
}
