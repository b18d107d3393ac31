// The labels of the columns and the rows.
//
// Names stand left of the board and below it. Numbers count from 0 and ranks from 1, so where both
// are needed, the numbers move to the other two edges and say which axis they are.

import { fileLetter, isChess } from "./question.js";
import { grouped } from "./words.js";

/** @import { Pen } from "./picture.js" */
/** @import { View } from "./view.js" */
/** @typedef {{ axis: number, isOpposite: boolean, labels: [bigint, string][], base?: string }} Ruler */

const LAST_FILE = 25n;
const LONGEST_LABEL = 8;
const LABEL_HEIGHT = 12;

/**
 * Round values from `first` to `last`, at least `room` pixels apart.
 * @type {(view: View, range: bigint[], room: number) => bigint[]}
 */
function ticks(view, [first, last], room) {
  const power = 10n ** BigInt(Math.max(0, Math.floor(Math.log10(room / view.size))));
  const step = [1n, 2n, 5n].map((factor) => factor * power).find((step) => Number(step) * view.size >= room) ?? 10n * power;
  const found = [];
  for (let at = first - (first % step); at <= last; at += step) if (at >= first) found.push(at);
  return found;
}

/**
 * Exact, but with an exponent for a long run of zeros.
 * @type {(value: bigint) => string}
 */
function compact(value) {
  const digits = String(value < 0n ? -value : value);
  const short = digits.length <= 5 ? digits : `${digits[0]}.${digits.slice(1)}`.replace(/\.?0*$/, `e${digits.length - 1}`);
  return value < 0n ? `−${short}` : short;
}

/**
 * Values that are too long to write are counted from the roundest of them.
 * @type {(view: View, axis: number, range: bigint[], name: string, prefix?: string) => Pick<Ruler, "labels" | "base">}
 */
function numbered(view, axis, range, name, prefix = "") {
  const characters = Math.min(LONGEST_LABEL, Math.max(...range.map((end) => String(end).length))) + prefix.length;
  const values = ticks(view, range, axis === 0 ? 7.5 * characters + 6 : 16);
  if (values.every((value) => compact(value).length <= LONGEST_LABEL)) return { labels: values.map((value) => [value, prefix + compact(value)]) };
  const base = values.reduce((a, b) => (compact(b).length < compact(a).length ? b : a));
  return {
    labels: values.map((value) => [value, `${value < base ? "" : "+"}${compact(value - base)}`]),
    base: `Add ${grouped(base)} to the labels for ${name}.`,
  };
}

/** @type {(view: View, byName: boolean) => Ruler[]} */
export function rulersFor(view, byName) {
  const [[left, right], [bottom, top]] = [view.seen(0), view.seen(1)];
  const hasNames = (byName || isChess(view.board)) && left <= LAST_FILE && right >= 0n && top >= 0n;
  const numbers = ["x", "y"].map((name, axis) => ({ axis, isOpposite: hasNames, ...numbered(view, axis, view.seen(axis), name, hasNames ? `${name}=` : "") }));
  if (!hasNames) return numbers;

  const files = ticks(view, [left < 0n ? 0n : left, right > LAST_FILE ? LAST_FILE : right], 12);
  const ranks = numbered(view, 1, [bottom < 0n ? 1n : bottom + 1n, top + 1n], "the rank");
  /** @type {Ruler[]} */
  const names = [
    { axis: 0, isOpposite: false, labels: files.map((x) => [x, String(fileLetter(x))]) },
    { axis: 1, isOpposite: false, labels: ranks.labels.map(([rank, text]) => [rank - 1n, text]), base: ranks.base },
  ];
  return byName && left >= 0n && right <= LAST_FILE && bottom >= 0n ? names : [...names, ...numbers];
}

/**
 * Beside the board's edges, or beside the pane's where those are out of view.
 * @type {(pen: Pen, view: View, rulers: Ruler[], extent: number[][]) => void}
 */
export function drawLabels(pen, view, rulers, extent) {
  const [[left, right], [top, bottom]] = view.pane.map(([low, high], axis) => [Math.max(low, extent[axis][0]), Math.min(high, extent[axis][1])]);
  pen.save();
  pen.font = `${LABEL_HEIGHT}px system-ui, sans-serif`;
  for (const { axis, isOpposite, labels } of rulers) {
    pen.textAlign = axis === 0 ? "center" : isOpposite ? "left" : "right";
    for (const [at, text] of labels) {
      const along = view.pixel(axis, at);
      const half = axis === 0 ? pen.measureText(text).width / 2 : LABEL_HEIGHT / 2;
      const isWhole = along - half >= 0 && along + half <= view.room(axis);
      if (!isWhole || along < view.pane[axis][0] || along > view.pane[axis][1]) continue;
      if (axis === 0) pen.fillText(text, along, isOpposite ? top - 11 : bottom + 13);
      else pen.fillText(text, isOpposite ? right + 4 : left - 5, along, view.margin(0) - 5);
    }
  }
  pen.restore();
}
