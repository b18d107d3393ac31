// Everything that the engine knows about one position.

import { count, measure, nthRoute, route, setScene } from "./engine.js";
import { contains, isSame } from "./position.js";

/** @import { Board, Failure, Square } from "./engine.js" */
/** @import { Draft, Position } from "./position.js" */
/**
 * What can be drawn, whatever the fields hold.
 * @typedef {object} Scene
 * @property {Draft} draft
 * @property {Board} board The last one that made sense.
 * @property {Square[]} walls Those on the board.
 * @property {number} wallsOff
 * @property {Square} [origin] The start, if distances from it can be had.
 * @property {Solution} [solution]
 */
/**
 * @typedef {object} Solution
 * @property {Position} position
 * @property {bigint | Failure} moves
 * @property {bigint | Failure} free The moves with no walls.
 * @property {bigint | Failure} routes
 * @property {Square[] | Failure} head The route, or the first squares of a long one.
 * @property {Square[]} tail The last squares of a long one.
 * @property {Stepping} [stepping] Once the user steps through the routes.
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

/**
 * Leaves the engine set to this scene.
 * @type {(draft: Draft, lastBoard: Board, allWalls: Square[]) => Scene}
 */
export function solve(draft, lastBoard, allWalls) {
  const { board = lastBoard, legs, from, to } = draft;
  const walls = allWalls.filter((wall) => contains(board, wall));
  const scene = { draft, board, walls, wallsOff: allWalls.length - walls.length };
  if (!draft.board || !legs || !from) return scene;
  setScene(board, legs, []);
  const free = measure(from, to ?? from);
  setScene(board, legs, walls);
  if (!to) return { ...scene, origin: from };

  const moves = measure(from, to);
  const isFound = typeof moves === "bigint";
  const head = isFound ? route(from, to, DRAWN_SQUARES) : moves;
  const routes = isFound ? count(from, to) : moves;
  const position = { ...draft, board, legs, from, to };
  return { ...scene, origin: from, solution: { position, moves, free, routes, head, tail: tailAfter(head, to) } };
}

/**
 * Walked from the goal towards the end of the head, so that the two belong to one shortest route.
 * @type {(head: Square[] | Failure, to: Square) => Square[]}
 */
function tailAfter(head, to) {
  const last = typeof head === "string" ? to : head[head.length - 1];
  if (isSame(last, to)) return [];
  const back = route(to, last, DRAWN_SQUARES);
  return typeof back === "string" ? [to] : back.reverse();
}

/** @type {(solution: Solution, step: number) => boolean} */
export function canStep({ routes, head, tail, stepping }, step) {
  const place = (stepping?.place ?? 0) + step;
  return typeof head !== "string" && tail.length === 0 && place >= 0 && (routes === "overflow" || (typeof routes === "bigint" && place < routes));
}

/** @type {(solution: Solution, step: number) => Solution} */
export function stepped(solution, step) {
  const { position, head: before, stepping } = solution;
  if (typeof before === "string") return solution;
  const [first, place] = [stepping?.first ?? before, (stepping?.place ?? 0) + step];
  let skipped = stepping?.skipped ?? Infinity;
  const listed = () => nthRoute(position.from, position.to, place > skipped ? place : place - 1);
  let head = place === 0 ? first : listed();
  if (place > 0 && String(head) === String(first)) {
    skipped = place - 1;
    head = listed();
  }
  if (typeof head === "string") return solution;
  return { ...solution, head, stepping: { place, first, skipped, changed: head.findIndex((square, at) => !isSame(square, before[at])) } };
}
