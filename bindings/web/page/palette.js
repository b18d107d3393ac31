// The colours, which the style sheet holds, and the shades that stand for distances.

/** @import { Cell } from "./engine.js" */
/** @import { Pen } from "./picture.js" */
/** @typedef {ReturnType<typeof readPalette>} Palette */
/** @typedef {{ first: bigint, last: bigint, colour: string }} Shade */

export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  return {
    paper: read("paper"),
    ink: read("ink"),
    faint: read("faint"),
    blank: read("blank"),
    hatch: read("hatch"),
    wall: read("wall"),
    route: read("route"),
    chequer: read("chequer").split(" "),
    ramp: read("ramp").split(" "),
  };
}

/**
 * Spreads the ramp over the distances in view, from near to far.
 * @type {(cells: Cell[], ramp: string[]) => Shade[]}
 */
export function shadesFor(cells, ramp) {
  const distances = cells.map(({ moves }) => moves).filter((moves) => typeof moves === "bigint");
  if (distances.length === 0) return [];
  const [low, high] = [distances.reduce((a, b) => (a < b ? a : b)), distances.reduce((a, b) => (a > b ? a : b))];
  const width = (high - low) / BigInt(ramp.length) + 1n;
  const steps = Number((high - low) / width);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const first = low + BigInt(step) * width;
    return { first, last: step === steps ? high : first + width - 1n, colour: ramp[Math.round((step * (ramp.length - 1)) / (steps || 1))] };
  });
}

/**
 * Squares without a distance get a texture, which no shade can be taken for.
 * @type {(pen: Pen, palette: Palette, path: string) => CanvasPattern}
 */
export function texture(pen, { blank, hatch }, path) {
  const tile = new OffscreenCanvas(6, 6);
  const brush = /** @type {Pen} */ (tile.getContext("2d"));
  Object.assign(brush, { fillStyle: blank, strokeStyle: hatch }).fillRect(0, 0, 6, 6);
  brush.stroke(new Path2D(path));
  return /** @type {CanvasPattern} */ (pen.createPattern(tile, "repeat"));
}
