// The colours, and the legend of those that stand for distances.

/** @import { View } from "./view.js" */

/** Each has a lightness of its own, and light and dark take turns, so they differ in grey too. */
export const PALETTE = ["#fffbe6", "#62aee0", "#ffd6a1", "#489670", "#c3b9f5", "#a04425"];
export const INK = "#111";
export const WALL = "#222";
export const MARK = "#d0006f";
/** Below this many pixels a square, the board is sampled and coloured in bands. */
export const SAMPLE = 7;

/** @type {(colour: string) => string} */
export const inkOn = (colour) => (colour === PALETTE[5] ? "#fff" : INK);

/** @type {(view: View) => bigint} */
export const bandWidth = (view) => (view.size >= SAMPLE ? 1n : 10n ** BigInt(Math.ceil(Math.log10(6 / view.size))));

/**
 * Squares without a distance get a texture, which no colour can be taken for.
 * @type {(pen: OffscreenCanvasRenderingContext2D, path: string) => CanvasPattern}
 */
export function texture(pen, path) {
  const tile = new OffscreenCanvas(6, 6);
  const brush = /** @type {OffscreenCanvasRenderingContext2D} */ (tile.getContext("2d"));
  Object.assign(brush, { fillStyle: "#e4e4e4", strokeStyle: "#888" }).fillRect(0, 0, 6, 6);
  brush.stroke(new Path2D(path));
  return /** @type {CanvasPattern} */ (pen.createPattern(tile, "repeat"));
}

/** @type {(view: View) => HTMLElement[]} */
export function legend(view) {
  const swatches = PALETTE.map((background, index) => {
    const swatch = document.createElement("i");
    Object.assign(swatch.style, { background, color: inkOn(background) });
    swatch.textContent = String(index);
    return swatch;
  });
  const [band, note] = [bandWidth(view), document.createElement("span")];
  note.textContent = `${band === 1n ? "" : ` × ${band.toLocaleString("en")}`} moves, and round again`;
  return [...swatches, note];
}
