// usage: node bundle.js WASM HTML. Folds the page and the WebAssembly into one file.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { OLDEST } from "./browsers.js";

const [wasm, html] = process.argv.slice(2);
// The statuses and the kinds of board are written once, for C and for the page.
const defined = readFileSync("../include/knight.h", "utf8").matchAll(/^#define KNIGHT_(\w+) (\d+)$/gm);
const constants = Object.fromEntries([...defined].map(([, name, value]) => [name, Number(value)]));

const packed = `${wasm}.gz`;
writeFileSync(packed, await gzipAsync(readFileSync(wasm), { numiterations: 5 }));

const { outputFiles } = await build({
  entryPoints: ["page/main.js"],
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
  alias: { "knight.wasm.gz": packed },
  loader: { ".gz": "binary" },
  define: { KNIGHT: JSON.stringify(constants) },
  write: false,
});

const page = readFileSync("page/index.html", "utf8")
  // No line may break inside a pair such as (2, 1).
  .replace(/(\(−?\d,) /g, "$1\u00a0")
  .replace("/* STYLE */", () => readFileSync("page/style.css", "utf8"))
  .replace("/* SCRIPT */", () => outputFiles[0].text);
if (Buffer.byteLength(page) >= 350_000) throw new Error(`the page has grown to ${Buffer.byteLength(page)} bytes`);
writeFileSync(html, page);
