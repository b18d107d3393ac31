// usage: node bundle.js WASM HTML. Folds the page and the WebAssembly into one file.

import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const [wasm, html] = process.argv.slice(2);
const { outputFiles } = await build({
  entryPoints: ["page/main.js"],
  bundle: true,
  format: "esm",
  target: "es2022",
  alias: { "knight.wasm": wasm },
  loader: { ".wasm": "binary" },
  write: false,
});

const page = readFileSync("page/index.html", "utf8")
  .replace("/* STYLE */", () => readFileSync("page/style.css", "utf8"))
  .replace("/* SCRIPT */", () => outputFiles[0].text);
writeFileSync(html, page);
