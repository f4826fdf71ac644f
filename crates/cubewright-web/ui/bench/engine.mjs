/**
 * Times the site's WebAssembly engine in headless Chromium, in a Web Worker as the site runs it:
 *
 *     node bench/engine.mjs CUBES [COUNT] [MAX_LENGTH] [FOLDER]
 *
 * CUBES has a facelet string a line, and FOLDER the module, by default that of the last `site.sh`.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";

const [file = "", count = "1000", longest = "20", folder = "wasm/engine"] = process.argv.slice(2);
const cubes = readFileSync(file, "utf8").trim().split("\n").slice(0, Number(count));
const COLD_RUNS = 9;

const WORKER = `
  import init, { answer } from "./engine.js";
  onmessage = async ({ data: { module, requests } }) => {
    await init({ module_or_path: module });
    postMessage(requests.map((request) => {
      const start = performance.now();
      const { length } = JSON.parse(answer("solve", JSON.stringify(request)));
      return { length, ms: performance.now() - start };
    }));
  };`;

/**
 * Runs in the page. The whole time runs from the module's bytes to the last solution.
 * @param {object[]} requests
 * @returns {Promise<{ whole: number, each: { length: number, ms: number }[] }>}
 */
async function solveAll(requests) {
  const bytes = await (await fetch("engine_bg.wasm")).arrayBuffer();
  const start = performance.now();
  const module = await WebAssembly.compile(bytes);
  const worker = new Worker("worker.js", { type: "module" });
  worker.postMessage({ module, requests });
  const { data } = await new Promise((resolve) => worker.addEventListener("message", resolve));
  return { whole: performance.now() - start, each: data };
}

const browser = await chromium.launch({
  executablePath: process.env.CUBEWRIGHT_CHROMIUM ?? "/usr/bin/chromium",
});

/**
 * Solves in a new profile, which has no compiled code left from an earlier run.
 * @param {object[]} requests
 */
async function visit(requests) {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    if (name === "") return route.fulfill({ contentType: "text/html", body: "" });
    if (name === "worker.js")
      return route.fulfill({ contentType: "text/javascript", body: WORKER });
    return route.fulfill({ path: join(folder, name) });
  });
  await page.goto("http://localhost/");
  // The browser goes on starting a new profile for a moment.
  await page.waitForTimeout(500);
  return page.evaluate(solveAll, requests).finally(() => page.close());
}

const cold = [];
for (const facelets of cubes.slice(0, COLD_RUNS)) cold.push((await visit([{ facelets }])).whole);
cold.sort((a, b) => a - b);
console.log(`first solution  ${cold[cold.length >> 1]?.toFixed(0)} ms, median of ${cold.length}`);

// The first request makes the tables, which are left out as `cubewright bench` leaves them out.
const requests = [cubes[0], ...cubes].map((facelets) => ({
  facelets,
  max_length: Number(longest),
}));
const solved = (await visit(requests)).each.slice(1);
/** @param {"ms" | "length"} field */
const mean = (field) => solved.reduce((sum, it) => sum + it[field], 0) / solved.length;
console.log(`each cube       ${mean("ms").toFixed(3)} ms, ${mean("length").toFixed(2)} moves`);
await browser.close();
