// Joins the fields, the address and the canvas.

import { listenToKeys, listenToPointer } from "./controls.js";
import { contains, measure } from "./engine.js";
import { drawBoard, drawRoute, legend } from "./picture.js";
import { FIELDS, fromAddress, parse, toAddress } from "./position.js";
import { View } from "./view.js";
import { NO_WORDS, moves, solve } from "./words.js";

/** @import { Actions, Tool } from "./controls.js" */
/** @import { Scene } from "./picture.js" */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));
const texts = () => ({ board: field("board").value, from: field("from").value, to: field("to").value });

const view = new View(/** @type {HTMLCanvasElement} */ (element("picture")));
/** @type {Set<string>} */
let blocked = new Set();
/** @type {Scene | undefined} */
let scene;
/** @type {OffscreenCanvas | undefined} */
let boardLayer;
let [departure, frame, pendingSave] = [0, 0, 0];

function paint() {
  frame = 0;
  if (!scene) return view.canvas.getContext("2d")?.reset();
  if (!boardLayer) element("legend").replaceChildren(...legend(view));
  boardLayer ??= drawBoard(view, scene);
  const duration = matchMedia("(prefers-reduced-motion)").matches ? 0 : Math.min(3000, 250 * scene.route.length);
  const progress = duration === 0 ? 1 : Math.min(1, (performance.now() - departure) / duration);
  drawRoute(view, scene, boardLayer, progress);
  if (progress < 1) frame = requestAnimationFrame(paint);
}

function redraw() {
  boardLayer = undefined;
  frame ||= requestAnimationFrame(paint);
}

/** @param {{ fit: boolean }} options */
function update({ fit }) {
  const { position, errors } = parse(texts());
  for (const name of FIELDS) {
    element(`${name}-error`).textContent = errors[name] ?? "";
    field(name).ariaInvalid = String(name in errors);
  }
  const solution = position && solve(position, blocked);
  for (const [id, text] of Object.entries(solution?.words ?? NO_WORDS)) element(id).textContent = text;
  element("readout").textContent = "";
  field("unblock").disabled = blocked.size === 0;

  scene = position && solution && { position, blocked, route: solution.route, isWhole: solution.isWhole };
  if (position && fit) view.fit(position);
  departure = performance.now();
  redraw();
}

/** @param {{ fit: boolean }} options */
function edit(options) {
  update(options);
  // Browsers ration changes of the address, and a drag makes many.
  clearTimeout(pendingSave);
  pendingSave = window.setTimeout(() => history.replaceState(null, "", toAddress(texts(), blocked)), 100);
}

function load() {
  clearTimeout(pendingSave);
  const stored = fromAddress(location.hash);
  for (const name of FIELDS) field(name).value = stored.texts[name];
  blocked = stored.blocked;
  update({ fit: true });
  if (stored.unreadable > 0) element("remark").append(` Unreadable blocked squares in the address: ${stored.unreadable}.`);
}

/** @type {Actions} */
const actions = {
  apply(square, tool) {
    tool ??= /** @type {Tool} */ (/** @type {HTMLInputElement} */ (document.querySelector("[name=tool]:checked")).value);
    if (!scene || !contains(scene.position.board, square)) return;
    const text = String(square);
    if (tool !== "block") {
      if (text === String(scene.position[tool])) return;
      field(tool).value = text;
    } else if (!blocked.delete(text)) {
      blocked.add(text);
    }
    edit({ fit: false });
  },
  point(square, isCursor) {
    if (!scene) return;
    const { board, from } = scene.position;
    const found = contains(board, square) ? measure(board, from, square) : "off the board";
    const note = blocked.has(String(square)) ? ", blocked" : "";
    element("readout").textContent = `${square}: ${typeof found === "string" ? found : moves(found.moves)}${note}`;
    if (isCursor) {
      scene.cursor = square;
      redraw();
    }
  },
  ends: () => scene?.position,
  redraw,
};

/** @type {Record<string, (scene: Scene) => void>} */
const BUTTONS = {
  "zoom-in": () => view.zoom(1.5),
  "zoom-out": () => view.zoom(1 / 1.5),
  fit: ({ position }) => view.fit(position),
  "show-from": ({ position }) => view.closeUp(position.from),
  "show-to": ({ position }) => view.closeUp(position.to),
  replay: () => (departure = performance.now()),
  unblock: () => {
    blocked.clear();
    edit({ fit: false });
  },
};

for (const [id, action] of Object.entries(BUTTONS)) {
  element(id).addEventListener("click", () => {
    if (scene) action(scene);
    redraw();
  });
}
element("question").addEventListener("input", () => edit({ fit: true }));
listenToPointer(view, actions);
listenToKeys(view, actions);
new ResizeObserver(redraw).observe(view.canvas);
addEventListener("hashchange", load);
load();
