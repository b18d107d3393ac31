// usage: node bundle.js HTML. Folds the page and the npm package into one file.

import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";
import { OLDEST } from "./browsers.js";

const [html] = process.argv.slice(2);

const { outputFiles } = await build({
  entryPoints: ["page/main.js"],
  bundle: true,
  minify: true,
  format: "esm",
  target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
  write: false,
});

// The script is most of the file, so the page holds it packed and unpacks it as it opens.
const packed = Buffer.from(await gzipAsync(outputFiles[0].contents, { numiterations: 5 })).toString("base64");

const page = readFileSync("page/index.html", "utf8")
  // No line may break inside a pair such as (2, 1).
  .replace(/(\(−?\d,) /g, "$1\u00a0")
  .replace("/* STYLE */", () => readFileSync("page/style.css", "utf8"))
  .replace("/* SCRIPT */", packed);
if (Buffer.byteLength(page) >= 400_000) throw new Error(`the page has grown to ${Buffer.byteLength(page)} bytes`);
writeFileSync(html, page);
