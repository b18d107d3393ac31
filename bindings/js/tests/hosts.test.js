// A bare import works through a bundler and in a browser. The other tests show that it does in Node.js.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { build, createLogger, createServer, preview } from "vite";

const QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
after(() => browser.close());

const PROGRAM = `<script type="module">
import { Solver, countRoutes, route } from "knight-moves";
document.title = [...route("a1", "e3"), countRoutes("a1", "h8"), new Solver({ leaper: "zebra" }).distance([0, 0], [1, 0])].join();
</script>`;
const HEAD = `<!doctype html><link rel="icon" href="data:,">`;
const LOCAL = { host: "127.0.0.1", port: 0 };

/** @type {(address?: string) => Promise<void>} */
async function assertRuns(address = "") {
  const page = await browser.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(address);
  assert.deepEqual([await page.title(), faults], ["a1,c2,e3,108,5", []]);
}

mkdirSync("app", { recursive: true });
writeFileSync("app/index.html", HEAD + PROGRAM);

test("Vite builds it with no settings and no warning", async (context) => {
  /** @type {string[]} */
  const warnings = [];
  const warn = (/** @type {string} */ message) => warnings.push(message);
  await build({ root: "app", customLogger: { ...createLogger("silent"), warn, warnOnce: warn } });
  assert.deepEqual(warnings, []);
  const server = await preview({ root: "app", preview: LOCAL });
  context.after(() => server.close());
  await assertRuns(server.resolvedUrls?.local[0]);
});

test("Vite's server for development runs it", async (context) => {
  const server = await (await createServer({ root: "app", server: LOCAL, logLevel: "silent" })).listen();
  context.after(() => server.close());
  await assertRuns(server.resolvedUrls?.local[0]);
});

test("a module script finds it by the manual's import map", async (context) => {
  const [map] = readFileSync(`${process.env.CHECKOUT}/docs/javascript.md`, "utf8").match(/<script type="importmap">.*?<\/script>/s) ?? [];
  writeFileSync("index.html", HEAD + map + PROGRAM);
  // A preview serves the files as they are.
  const server = await preview({ build: { outDir: "." }, preview: LOCAL, logLevel: "silent" });
  context.after(() => server.close());
  await assertRuns(server.resolvedUrls?.local[0]);
});

test("require loads it, as it has no await", () => {
  assert.equal(createRequire(import.meta.url)("knight-moves").distance("a1", "b2"), 4);
});

test("the manual states its size", () => {
  const stated = Number(readFileSync(`${process.env.CHECKOUT}/docs/javascript.md`, "utf8").match(/The package is (\d+) KB/)?.[1]);
  const bytes = readFileSync(`${process.env.CHECKOUT}/target/knight-moves.tgz`).length;
  assert(Math.abs(bytes / 1000 - stated) < stated / 20, `${bytes} bytes`);
});
