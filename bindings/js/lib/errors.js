// The errors that the package throws.

/** @import { ErrorCode, KnightError } from "../index.js" */

/** @type {Record<ErrorCode, ErrorConstructor>} */
const KINDS = {
  argument: TypeError,
  invalid: RangeError,
  "off-board": RangeError,
  "no-side": RangeError,
  overflow: RangeError,
  "out-of-range": RangeError,
  "too-large": Error,
};

/** @type {(code: ErrorCode, message: string, digits?: bigint) => KnightError} */
export const failure = (code, message, digits) => Object.assign(new KINDS[code](message), { code }, digits !== undefined && { digits });

/**
 * A value as a message shows it.
 * @type {(value: unknown) => string}
 */
export function shown(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 48));
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** @type {(name: string, due: string, value: unknown) => KnightError} */
export const mistyped = (name, due, value) => failure("argument", `${name} must be ${due}, not ${shown(value)}`);
