// Joins the fields, the address and the canvas.

import { addressIn, fromAddress, toAddress } from "./address.js";
import { measure, readSquare } from "./engine.js";
import { element, field, fitTexts, pieceName, setText, showErrors, texts } from "./fields.js";
import { listenToKeys } from "./keys.js";
import { showLegend } from "./legend.js";
import { drawOverlay, isSketched } from "./overlay.js";
import { drawBoard } from "./picture.js";
import { listenToPointer } from "./pointer.js";
import { FIELDS, attempt, contains, isKnight, isName, parse, written } from "./position.js";
import { canStep, solve, stepped } from "./solution.js";
import { View } from "./view.js";
import { answer, inWords } from "./words.js";
import { explain } from "./working.js";

/** @import { Walls } from "./address.js" */
/** @import { Square } from "./engine.js" */
/** @import { Layer } from "./picture.js" */
/** @import { Scene } from "./solution.js" */
/** @typedef {"from" | "to" | "block"} Tool */
/** @typedef {typeof actions} Actions */

const view = new View(/** @type {HTMLCanvasElement} */ (element("picture")));
/** @type {Walls} */
let walls = new Map();
/** @type {Scene} */
let scene = solve({ byName: false }, view.board, []);
/** @type {Layer | undefined} */
let boardLayer;
/** @type {Square | undefined} */
let cursor;
let [departure, frame, pendingSave, isBoardChosen] = [0, 0, 0, false];

const hasNames = () => isName(field("from").value) || isName(field("to").value);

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

function redraw() {
  boardLayer = undefined;
  frame ||= requestAnimationFrame(paint);
}

function fit() {
  const { head = [], tail = [] } = scene.solution ?? {};
  const ends = [scene.draft.from, scene.draft.to].filter((end) => end !== undefined);
  view.fit(scene.board, [...(ends.length > 0 ? ends : [/** @type {Square} */ ([0n, 0n])]), ...(typeof head === "string" ? [] : head), ...tail]);
}

/** @param {Scene} next */
function show(next) {
  scene = next;
  const { draft, solution } = scene;
  const words = { ...answer(scene, pieceName()), ...explain(scene), readout: "" };
  for (const [id, text] of Object.entries(words)) element(id).textContent = text;
  element("answer").style.setProperty("--characters", String(words.answer.length));
  document.body.classList.toggle("other-leaper", !isKnight(draft));
  field("previous").disabled = !solution || !canStep(solution, -1);
  field("next").disabled = !solution || !canStep(solution, 1);
  field("unblock").disabled = walls.size === 0;
  departure = performance.now();
  redraw();
}

function update() {
  const { draft, errors } = parse(texts());
  showErrors(errors);
  show(solve(draft, scene.board, [...walls.values()]));
}

function edit() {
  element("notice").textContent = "";
  update();
  // Browsers ration changes of the address, and a drag makes many.
  clearTimeout(pendingSave);
  // A link that is followed meanwhile changes the address before its event comes, and must win.
  const { hash } = location;
  const url = Object.assign(new URL(location.href), { search: "", hash: toAddress(texts(), walls) });
  pendingSave = window.setTimeout(() => location.hash === hash && history.replaceState(null, "", url), 100);
}

function load() {
  clearTimeout(pendingSave);
  const stored = fromAddress(addressIn(location));
  for (const name of FIELDS) setText(name, stored.texts[name]);
  walls = stored.walls;
  // A bare plane is what numbers get unasked, so it shows no choice.
  isBoardChosen = field("board").value !== "plane" || walls.size > 0 || hasNames();
  element("notice").textContent = stored.notes.length > 0 ? `In this page's address: ${stored.notes.join(" ")}` : "";
  update();
  fit();
}

const actions = {
  tool: () => /** @type {Tool} */ (/** @type {HTMLInputElement} */ (document.querySelector("[name=tool]:checked")).value),
  ends: () => scene.draft,
  isBlocked: (/** @type {Square} */ square) => walls.has(String(square)),
  redraw,

  /** @type {(square: Square, tool: Tool) => void} */
  apply(square, tool) {
    if (tool === "block") return actions.paint([square], !actions.isBlocked(square));
    // An end that is missing comes first, so that any click mends the question.
    const end = [tool, .../** @type {const} */ (["from", "to"])].find((end) => !scene.draft[end]) ?? tool;
    if (!contains(view.board, square) || String(square) === String(scene.draft[end])) return;
    setText(end, written(square, scene.draft.byName));
    edit();
  },

  /** @type {(squares: Square[], blocks: boolean) => void} */
  paint(squares, blocks) {
    const changed = squares.filter((square) => contains(view.board, square) && actions.isBlocked(square) !== blocks);
    for (const square of changed) {
      if (blocks) walls.set(String(square), square);
      else walls.delete(String(square));
    }
    if (changed.length > 0) edit();
  },

  /** @type {(square: Square) => void} */
  point(square) {
    const { origin, draft: { byName } } = scene;
    if (!origin) return;
    const found = !contains(view.board, square) ? "off the board" : actions.isBlocked(square) ? "blocked" : inWords(measure(origin, square));
    element("readout").textContent = `${written(square, byName)}: ${found}`;
  },

  /** @type {(square?: Square) => void} */
  showCursor(square) {
    cursor = square;
    if (square) actions.point(square);
    redraw();
  },
};

/** @type {Record<string, (scene: Scene) => void>} */
const BUTTONS = {
  "zoom-in": () => view.zoom(1.5),
  "zoom-out": () => view.zoom(1 / 1.5),
  fit,
  "show-from": ({ draft }) => draft.from && view.closeUp(draft.from),
  "show-to": ({ draft }) => draft.to && view.closeUp(draft.to),
  replay: () => (departure = performance.now()),
  previous: ({ solution }) => solution && show({ ...scene, solution: stepped(solution, -1) }),
  next: ({ solution }) => solution && show({ ...scene, solution: stepped(solution, 1) }),
};

for (const [id, action] of Object.entries(BUTTONS)) {
  element(id).addEventListener("click", () => {
    action(scene);
    redraw();
  });
}
element("unblock").addEventListener("click", () => {
  walls.clear();
  edit();
});
element("question").addEventListener("input", ({ target }) => {
  isBoardChosen ||= target === field("board");
  // As in the command, names mean the chess board and numbers the plane.
  if (!isBoardChosen && (target === field("from") || target === field("to"))) {
    if (hasNames()) setText("board", "8x8");
    else if (attempt(readSquare, field("from").value) && attempt(readSquare, field("to").value)) setText("board", "plane");
  }
  edit();
  // Half a question leaves the view alone.
  if (scene.solution || String(scene.board) !== String(view.board)) fit();
});
for (const link of document.querySelectorAll("a")) link.addEventListener("click", () => element("question").scrollIntoView());
listenToPointer(view, actions);
listenToKeys(view, actions);
new ResizeObserver(() => {
  fitTexts();
  if (view.isFitted) fit();
  else view.confine();
  redraw();
}).observe(view.canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
addEventListener("hashchange", load);
load();
