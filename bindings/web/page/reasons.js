// Why a goal is unreachable, where the reason is a simple one.

import { capitalised, contains, divisor, isSame, written } from "./question.js";
import { hasOtherPieces, obstacleOn } from "./solution.js";

/** @import { Square } from "./engine.js" */
/** @import { Question } from "./question.js" */
/** @import { Scene, Solution } from "./solution.js" */

/**
 * Each piece of the page moves alike in every mirror, and then only these keep it from a square.
 * @type {(question: Question) => string}
 */
function onThePlane({ piece, from, to }) {
  const step = divisor(piece.moves.flat());
  if (step === 0n) return "This piece never leaves its square.";
  if ((to[0] - from[0]) % step !== 0n || (to[1] - from[1]) % step !== 0n) {
    return `Each move changes x and y by multiples of ${step}, and the way to the goal does not.`;
  }
  if (step === 1n) return "This piece keeps to squares of one colour, and the goal has the other.";
  return `Each move changes x + y by a multiple of ${2n * step}, and the way to the goal does not.`;
}

/** @type {(scene: Scene, solution: Solution) => string} */
export function whyUnreachable(scene, { question, onPlane, free, reason }) {
  const { board, piece, from, to, byName } = question;
  if (obstacleOn(scene, to) === "blocked") return `The goal, ${written(to, byName)}, is blocked.`;
  if (reason) return capitalised(reason);
  if (onPlane === "unreachable") return onThePlane(question);

  /** @type {(square: Square) => Square[]} */
  const neighbours = ([x, y]) => piece.moves.map(([dx, dy]) => /** @type {Square} */ ([x + dx, y + dy])).filter((square) => contains(board, square));
  if (neighbours(from).length === 0) return `Every move from ${written(from, byName)} leaves the board.`;
  if (neighbours(to).length === 0) return `No move on this board lands on ${written(to, byName)}.`;
  if (free === "unreachable") return "The board leaves this piece too little room: every route would cross an edge.";

  const isTaken = (/** @type {Square} */ square) => !isSame(square, from) && obstacleOn(scene, square) !== undefined;
  if (neighbours(from).every(isTaken)) return `Every move from ${written(from, byName)} is barred.`;
  if (neighbours(to).every(isTaken)) return `Every square that leads to ${written(to, byName)} is barred.`;
  const causes = [...(scene.walls.length > 0 ? ["blocked squares"] : []), ...(hasOtherPieces(scene) ? ["other pieces"] : [])];
  return `The ${causes.join(" and the ")}${causes.length > 1 ? ", taken together," : ""} cut the goal off.`;
}
