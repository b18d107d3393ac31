// Joins the controls to what they do.

import { fit, redraw, replay, scene, step, view } from "./display.js";
import { endGesture, load, readFields, travel, unblockAll } from "./editor.js";
import { element, fitTexts, isEnabled, selectOnTab } from "./fields.js";
import { listenToKeys } from "./keys.js";
import { listenToPointer } from "./pointer.js";

const BUTTONS = {
  undo: () => travel("back"),
  redo: () => travel("forward"),
  unblock: unblockAll,
  "zoom-in": () => view.zoom(1.5),
  "zoom-out": () => view.zoom(1 / 1.5),
  fit,
  "show-from": () => scene.draft.from && view.closeUp(scene.draft.from),
  "show-to": () => scene.draft.to && view.closeUp(scene.draft.to),
  previous: () => step(-1),
  next: () => step(1),
  replay,
};

for (const [id, action] of Object.entries(BUTTONS)) {
  element(id).addEventListener("click", () => {
    if (isEnabled(id)) action();
    redraw();
  });
}
for (const form of document.forms) {
  form.addEventListener("input", ({ target }) => readFields(target));
  form.addEventListener("focusout", endGesture);
  form.addEventListener("beforeinput", (event) => event.inputType === "insertLineBreak" && event.preventDefault());
}
for (const link of document.querySelectorAll("a")) {
  link.addEventListener("click", () => {
    element("question").scrollIntoView();
    // An edit reaches the address a moment late, and until then this link would not change it.
    if (link.hash === location.hash) load();
  });
}
listenToPointer();
listenToKeys();
selectOnTab();
new ResizeObserver(() => {
  fitTexts();
  if (view.isFitted) fit();
  else view.confine();
  redraw();
}).observe(view.canvas);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redraw);
addEventListener("hashchange", load);
load();
