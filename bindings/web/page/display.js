// Keeps the words and the canvas in step with the scene.

import { measure } from "./engine.js";
import { element, enable, pieceName } from "./fields.js";
import { showLegend } from "./legend.js";
import { drawOverlay, isSketched } from "./overlay.js";
import { drawBoard } from "./picture.js";
import { contains, isChess, isKnight, written } from "./question.js";
import { canStep, obstacleOn, solve, stepped, withCount } from "./solution.js";
import { showTable } from "./table.js";
import { View } from "./view.js";
import { answer, inWords } from "./words.js";
import { explain } from "./working.js";

/** @import { Square } from "./engine.js" */
/** @import { Layer } from "./picture.js" */
/** @import { Scene } from "./solution.js" */

export const view = new View(/** @type {HTMLCanvasElement} */ (element("picture")));
export let scene = solve({ byName: false }, view.board, []);
/** @type {Layer | undefined} */
let boardLayer;
/** @type {Square | undefined} */
let cursor;
let [departure, frame, pendingCount] = [0, 0, 0];

function paint() {
  frame = 0;
  if (!boardLayer) {
    boardLayer = drawBoard(view, scene);
    showLegend(boardLayer, isSketched(scene.solution));
  }
  const isUnfinished = boardLayer.marks.has("pending");
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : Math.min(3000, 250 * (scene.solution?.head.length ?? 0));
  const progress = duration === 0 ? 1 : Math.min(1, (performance.now() - departure) / duration);
  drawOverlay(view, scene, boardLayer, progress, cursor);
  view.canvas.setAttribute("aria-busy", String(isUnfinished));
  if (isUnfinished) redraw();
  else if (progress < 1) frame = requestAnimationFrame(paint);
}

export function redraw() {
  boardLayer = undefined;
  frame ||= requestAnimationFrame(paint);
}

export function replay() {
  departure = performance.now();
  redraw();
}

export function fit() {
  const { head = [], tail = [] } = scene.solution ?? {};
  const squares = [scene.draft.from, scene.draft.to, ...(typeof head === "string" ? [] : head), ...tail].filter((square) => square !== undefined);
  view.fit(scene.board, squares.length > 0 ? squares : [[0n, 0n]]);
}

/**
 * The words above the board change, but the board must not shift under a finger. So their box does not
 * shrink, and the page scrolls by what it grows, unless the user is in the fields above it.
 * @type {(change: () => void) => void}
 */
export function holdingTheBoard(change) {
  const [box, { y }] = [element("result"), view.canvas.getBoundingClientRect()];
  box.style.setProperty("--held", `${box.getBoundingClientRect().height}px`);
  change();
  if (!element("question").contains(document.activeElement)) scrollBy(0, view.canvas.getBoundingClientRect().y - y);
}

/** @param {Scene} next */
function showWords(next) {
  scene = next;
  const { draft, solution } = scene;
  const { words: working, entry } = explain(scene);
  const words = { ...answer(scene, pieceName()), ...working, readout: "" };
  showTable(entry);
  for (const [id, text] of Object.entries(words)) element(id).textContent = text;
  element("answer").style.setProperty("--characters", String(words.answer.length));
  element("all-digits").hidden = words.digits === "";
  element("chess").hidden = !isChess(scene.board);
  view.isFlipped = draft.isFlipped ?? false;
  document.body.classList.toggle("other-leaper", !isKnight(draft));
  enable("previous", solution !== undefined && canStep(solution, -1));
  enable("next", solution !== undefined && canStep(solution, 1));
}

/** @param {Scene} next */
export function show(next) {
  showWords(next);
  replay();
  clearTimeout(pendingCount);
  const { solution } = next;
  if (solution?.routes === "pending") pendingCount = window.setTimeout(() => showWords({ ...next, solution: withCount(solution) }), 250);
}

/** @type {(by: number) => void} */
export function step(by) {
  if (scene.solution) show({ ...scene, solution: stepped(scene.solution, by) });
}

/** @type {(square?: Square) => void} */
export function tellOf(square) {
  const { origin, board, draft } = scene;
  if (!square || !origin) return void (element("readout").textContent = "");
  const found = !contains(board, square) ? "off the board" : (obstacleOn(scene, square) ?? inWords(measure(origin, square)));
  element("readout").textContent = `${written(square, draft.byName)}: ${found}`;
}

/** @type {(square?: Square) => void} */
export function showCursor(square) {
  cursor = square;
  if (square) tellOf(square);
  redraw();
}
