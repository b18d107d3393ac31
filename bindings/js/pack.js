// usage: node pack.js WASM MODULE. Writes a module whose default export is the WebAssembly's bytes.
//
// Node.js, bundlers and browsers each fetch a .wasm file in their own way, but all can import a module.

import { readFileSync, writeFileSync } from "node:fs";
import { deflateAsync } from "@gfx/zopfli";
import { build } from "esbuild";

const [wasm, outfile] = process.argv.slice(2);
const packed = `${wasm}.deflated`;
writeFileSync(packed, await deflateAsync(readFileSync(wasm), { numiterations: 5 }));

const licence = readFileSync(new URL("LICENSE", import.meta.resolve("fflate/package.json")), "utf8");
await build({
  stdin: { contents: `import { inflateSync } from "fflate"; import packed from "packed"; export default inflateSync(packed);`, resolveDir: "." },
  alias: { packed },
  loader: { ".deflated": "binary" },
  banner: { js: `/*! The inflater is fflate's.\n\n${licence}*/` },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  outfile,
});
writeFileSync(outfile.replace(/js$/, "d.ts"), "declare const bytes: Uint8Array<ArrayBuffer>;\nexport default bytes;\n");
