// Draws the labels of the columns and the rows.

import { fileLetter } from "./position.js";
import { MARGIN } from "./view.js";
import { shortened } from "./words.js";

/** @import { Pen, Stripe } from "./picture.js" */
/** @import { View } from "./view.js" */

/**
 * Round coordinates from `first` to `last`, at least `room` pixels apart. They count from `origin`.
 * @type {(view: View, range: bigint[], room: number, origin?: bigint) => bigint[]}
 */
function ticks(view, [first, last], room, origin = 0n) {
  const power = 10n ** BigInt(Math.max(0, Math.floor(Math.log10(room / view.size))));
  const step = [1n, 2n, 5n].map((factor) => factor * power).find((step) => Number(step) * view.size >= room) ?? 10n * power;
  const found = [];
  for (let at = first - ((first - origin) % step); at <= last; at += step) if (at >= first) found.push(at);
  return found;
}

/**
 * Beside the board's left and lower edges, or over the canvas's where those are out of view.
 * @type {(pen: Pen, view: View, stripes: Stripe[][], byName: boolean) => void}
 */
export function drawLabels(pen, view, [columns, rows], byName) {
  const { color, backgroundColor } = getComputedStyle(view.canvas);
  const [xs, ys] = [view.seen(0), view.seen(1)];
  const hasNames = byName && ys[0] >= 0n && xs.every(fileLetter);
  /** @type {(at: bigint) => string} */
  const number = (at) => (view.size < 1e-3 && String(at).length > 6 ? Number(at).toExponential(1) : shortened(String(at), 7));
  const across = (/** @type {bigint} */ x) => (hasNames ? String(fileLetter(x)) : number(x));
  const down = (/** @type {bigint} */ y) => number(hasNames ? y + 1n : y);
  pen.font = "12px system-ui, sans-serif";
  const widest = (/** @type {string[]} */ labels) => Math.max(...labels.map((label) => pen.measureText(label).width)) + 8;

  const left = Math.max(columns[0].middle - columns[0].width / 2, MARGIN, widest(ys.map(down)));
  const bottom = Math.min(rows[0].middle + rows[0].width / 2, view.room(1) - MARGIN);
  pen.fillStyle = backgroundColor;
  pen.fillRect(0, 0, left, view.room(1));
  pen.fillRect(0, bottom, view.room(0), view.room(1));
  pen.fillStyle = color;

  for (const x of ticks(view, xs, widest(xs.map(across)))) {
    const [middle] = view.toPixel([x, ys[0]]);
    if (middle >= left) pen.fillText(across(x), middle, bottom + 12);
  }
  pen.textAlign = "right";
  for (const y of ticks(view, ys, 16, hasNames ? -1n : 0n)) {
    const [, middle] = view.toPixel([xs[0], y]);
    if (middle <= bottom) pen.fillText(down(y), left - 5, middle);
  }
}
