// Draws the board, and the route over it.

import { measure } from "./engine.js";

/** @import { Square } from "./engine.js" */
/** @import { Position } from "./position.js" */
/** @import { View } from "./view.js" */
/** @typedef {{ position: Position, blocked: Set<string>, route: Square[], isWhole: boolean, cursor?: Square }} Scene */

/** Light and dark take turns, so that neighbouring distances differ without colour vision too. */
const PALETTE = ["#fff8d6", "#6fb3d9", "#ffd9b3", "#6fb893", "#dcdcff", "#dd9670"];
/** Below this many pixels a square, the board is sampled and coloured in bands. */
const SAMPLE = 7;
const INK = "#111";

/** @type {(view: View) => bigint} */
const bandWidth = (view) => (view.size >= SAMPLE ? 1n : 10n ** BigInt(Math.ceil(Math.log10(6 / view.size))));

/** @type {(view: View) => HTMLElement[]} */
export function legend(view) {
  const swatches = PALETTE.map((colour, index) => {
    const swatch = document.createElement("i");
    swatch.style.background = colour;
    swatch.textContent = String(index);
    return swatch;
  });
  const [band, note] = [bandWidth(view), document.createElement("span")];
  note.textContent = `${band === 1n ? "" : ` × ${band.toLocaleString("en")}`} moves, and round again`;
  return [...swatches, note];
}

/** @type {(view: View, scene: Scene) => OffscreenCanvas} */
export function drawBoard(view, { position: { board, from }, blocked }) {
  const { clientWidth: width, clientHeight: height } = view.canvas;
  const layer = new OffscreenCanvas(width * devicePixelRatio || 1, height * devicePixelRatio || 1);
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (layer.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.textAlign = "center";
  pen.textBaseline = "middle";

  const [band, step] = [bandWidth(view), Math.max(view.size, SAMPLE)];
  const [left, top] = view.size < SAMPLE ? [0, 0] : view.toPixel(view.toSquare(0, 0));
  const side = step >= 14 ? step - 1 : step + 0.5;
  for (let y = top; y < height + step; y += step) {
    for (let x = left; x < width + step; x += step) {
      const square = view.toSquare(x, y);
      const found = measure(board, from, square);
      if (found === "off board") continue;
      const isBlocked = blocked.has(String(square));
      const isReached = typeof found !== "string";
      pen.fillStyle = isBlocked ? "#333" : isReached ? PALETTE[Number((found.moves / band) % 6n)] : "#bbb";
      pen.fillRect(x - step / 2, y - step / 2, side, side);
      if (view.size < SAMPLE) continue;

      pen.fillStyle = isBlocked ? "#fff" : INK;
      if (isReached && found.moves !== found.formula) {
        const [cornerX, cornerY, leg] = [x - step / 2, y - step / 2, step / 3];
        pen.fill(new Path2D(`M${cornerX} ${cornerY}h${leg}l${-leg} ${leg}z`));
      }
      const digits = isBlocked ? "✕" : isReached ? String(found.moves) : "–";
      const text = digits.length > 4 ? `…${digits.slice(-3)}` : digits;
      const fontSize = Math.min(step * 0.42, (step * 1.25) / text.length);
      if (fontSize >= 7) {
        pen.font = `${fontSize}px system-ui, sans-serif`;
        pen.fillText(text, x, y + 1);
      }
    }
  }
  return layer;
}

/**
 * `progress` runs from 0 to 1 as the knight travels.
 * @type {(view: View, scene: Scene, board: OffscreenCanvas, progress: number) => void}
 */
export function drawRoute(view, { position, route, isWhole, cursor }, board, progress) {
  const { canvas } = view;
  [canvas.width, canvas.height] = [board.width, board.height];
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.drawImage(board, 0, 0);
  pen.scale(devicePixelRatio, devicePixelRatio);
  const radius = Math.max(7, view.size * 0.4);

  /** @type {(path: string, dashes?: number[]) => void} */
  const stroke = (path, dashes = []) => {
    pen.setLineDash(dashes);
    for (const [colour, lineWidth] of [["#fff", 5], [INK, 2.5]]) {
      Object.assign(pen, { strokeStyle: colour, lineWidth });
      pen.stroke(new Path2D(path));
    }
  };
  /** @type {(a: number[], b: number[], share: number) => number[]} */
  const between = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);
  /** @type {(centre: number[], half: number) => string} */
  const box = ([x, y], half) => `M${x - half} ${y - half}h${2 * half}v${2 * half}h${-2 * half}z`;

  // The middle of a very long route is drawn as the straight line that it keeps to.
  const [start, goal] = [view.toPixel(position.from), view.toPixel(position.to)];
  const points = [...route.map((square) => view.toPixel(square)), ...(isWhole || route.length === 0 ? [] : [goal])];
  const stops = view.size < 1 && points.length > 0 ? [start, goal] : points;
  const travelled = progress * (stops.length - 1);
  for (let leg = 0; leg < travelled; leg += 1) {
    const [a, b] = [stops[leg], stops[leg + 1]];
    const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
    // Stopping short of the squares keeps their numbers readable.
    const gap = view.size >= 20 ? (view.size * 0.27) / length : 0;
    const end = Math.min(1 - gap, travelled - leg, 1e5 / length);
    const isSketched = !isWhole && leg === stops.length - 2;
    if (end > gap) stroke(`M${between(a, b, gap)}L${between(a, b, end)}`, isSketched ? [8, 6] : []);
  }

  stroke(`M${start[0] - radius} ${start[1]}a${radius} ${radius} 0 1 1 0 0.01z`);
  stroke(box(goal, radius));
  if (cursor) stroke(box(view.toPixel(cursor), Math.max(9, view.size / 2)), [4, 4]);
  if (progress < 1 && stops.length > 1) {
    const leg = Math.floor(travelled);
    const [x, y] = between(stops[leg], stops[leg + 1], travelled - leg);
    Object.assign(pen, { font: `${2.4 * radius}px serif`, textAlign: "center", textBaseline: "middle", fillStyle: INK });
    pen.fillText("♞", x, y);
  }
}
