// The form. The board and the piece are each a list, with a text field for any other.

import { readBoard, readPiece } from "./engine.js";
import { FIELDS, attempt } from "./question.js";

/** @import { Texts } from "./question.js" */

export const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
export const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (element(id));

/**
 * A button that was truly disabled would drop the focus.
 * @type {(id: string, isEnabled: boolean) => void}
 */
export const enable = (id, isEnabled) => element(id).setAttribute("aria-disabled", String(!isEnabled));
export const isEnabled = (/** @type {string} */ id) => element(id).getAttribute("aria-disabled") !== "true";

const READERS = { board: readBoard, leaper: (/** @type {string} */ text) => readPiece(text).name };

/** @type {(name: keyof Texts) => HTMLInputElement} */
const inUse = (name) => field(name in READERS && field(name).value === "other" ? `other-${name}` : name);

/** @type {(input: HTMLInputElement) => string} */
const textOf = (input) => (input.type === "checkbox" ? (input.checked ? "yes" : "") : input.value.replaceAll("\n", " "));

/** @type {() => Texts} */
export const texts = () => /** @type {Texts} */ (Object.fromEntries(FIELDS.map((name) => [name, textOf(inUse(name))])));

/** @type {(name: keyof Texts, text: string) => void} */
export function setText(name, text) {
  if (field(name).type === "checkbox") return void (field(name).checked = text !== "");
  if (name !== "board" && name !== "leaper") return void (field(name).value = text);
  const meaning = (/** @type {string} */ text) => attempt((text) => String(READERS[name](text)), text);
  const options = [...element(name).querySelectorAll("option")].map((option) => option.value);
  field(name).value = options.find((option) => meaning(text) && meaning(option) === meaning(text)) ?? "other";
  if (field(name).value === "other") field(`other-${name}`).value = text;
}

/** As the list has it, without its jump, or as it is typed. */
export function pieceName() {
  const chosen = element("leaper").querySelector(":checked:not([value=other])");
  return chosen?.textContent?.replace(/ \(.*/, "") ?? `Piece “${texts().leaper.trim()}”`;
}

/** Small print lets a long text be read whole. */
export function fitTexts() {
  for (const area of element("question").querySelectorAll("textarea")) {
    area.classList.remove("long");
    area.classList.toggle("long", area.scrollHeight > area.clientHeight + 4);
  }
}

/** @type {(errors: Partial<Texts>) => void} */
export function showErrors(errors) {
  for (const name of Object.keys(READERS)) element(`other-${name}`).hidden = !field(name).classList.toggle("other", field(name).value === "other");
  fitTexts();
  for (const name of FIELDS.filter((name) => field(name).type !== "checkbox")) {
    element(`${name}-error`).textContent = errors[name] ?? "";
    field(name).setAttribute("aria-invalid", "false");
    inUse(name).setAttribute("aria-invalid", String(name in errors));
  }
}

/** A field that Tab enters has its text selected, as an input's would be, so typing replaces it. */
export function selectOnTab() {
  let isTabbing = false;
  addEventListener("keydown", ({ key }) => void (isTabbing = key === "Tab"));
  addEventListener("pointerdown", () => void (isTabbing = false));
  addEventListener("focusin", ({ target }) => {
    if (isTabbing && target instanceof HTMLTextAreaElement) target.select();
    isTabbing = false;
  });
}
