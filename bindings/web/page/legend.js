// The key beside the board. It lists only what the picture shows.

import { element } from "./fields.js";
import { counted, grouped } from "./words.js";

/** @import { Shade } from "./palette.js" */
/** @import { Layer } from "./picture.js" */

/** @type {(shade: Shade) => HTMLElement} */
function swatch({ first, last, colour }) {
  const swatch = document.createElement("i");
  swatch.style.background = colour;
  swatch.title = first === last ? counted(first, "move") : `${grouped(first)} to ${counted(last, "move")}`;
  return swatch;
}

/** @type {(layer: Layer, isSketched: boolean) => void} */
export function showLegend({ shades, marks, stride, bases }, isSketched) {
  const [near, far] = [shades[0], shades.at(-1)];
  element("ramp").replaceChildren(...(far ? [`${grouped(near.first)} `, ...shades.map(swatch), ` ${counted(far.last, "move")}`] : []));
  for (const entry of element("legend").querySelectorAll("li")) {
    const mark = entry.dataset.mark;
    entry.hidden = mark !== undefined && !(mark === "sketch" ? isSketched : marks.has(mark));
  }
  const sampling = stride > 1n ? [`Each patch shows one square in ${grouped(stride)} × ${grouped(stride)}.`] : [];
  element("scale").textContent = [...sampling, ...bases].join(" ");
}
