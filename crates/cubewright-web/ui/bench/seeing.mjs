/**
 * Times the site's WebAssembly engine in headless Chromium, at finding a place and a cube:
 *
 *     node bench/seeing.mjs [FRAME…]
 *
 * The FRAMEs are pictures of one cube. Each is fitted into 640 by 480 pixels, and shown eight times, shifting.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";

/**
 * Runs in the page, and gives the milliseconds that each kind of work took each time.
 * @param {number[][]} files
 */
async function measure(files) {
  const address = "/engine.js";
  const { default: init, answer, findCube } = await import(address);
  await init({ module_or_path: await (await fetch("engine_bg.wasm")).arrayBuffer() });
  /** @type {Record<string, number[]>} */
  const times = {};
  /** @type {(name: string, work: () => string) => any} */
  const timed = (name, work) => {
    const start = performance.now();
    const json = work();
    times[name] = [...(times[name] ?? []), performance.now() - start];
    return JSON.parse(json);
  };
  /** @type {(job: string, request: object) => any} */
  const ask = (job, request) => JSON.parse(answer(job, JSON.stringify(request)));
  const { scheme } = ask("setup", {});
  /** @type {(text: string) => string} */
  const cubeOf = (text) => ask("read", { text, scheme, size: 3 }).facelets;

  for (let seed = 1, lessons = 0; lessons < 12; seed++) {
    const { scramble } = ask("scramble", { size: 3, seed });
    const facelets = cubeOf(scramble);
    /** @type {string[]} */
    const plan = ask("teach", { facelets, method: "beginner" }).solution.split(" ").slice(0, 200);
    if (plan.length < 200) continue;
    const end = 40 + 14 * lessons++;
    /** @type {(places: number[]) => string} */
    const leavingOut = (places) =>
      `${scramble} ${plan
        .slice(0, end)
        .filter((_, at) => !places.includes(at))
        .join(" ")}`;
    const cases = {
      "locate, one slip": leavingOut([end - 9]),
      "locate, two slips": leavingOut([end - 20, end - 9]),
      "locate, no fit": ask("scramble", { size: 3, seed: 1000 + seed }).scramble,
    };
    for (const [name, moves] of Object.entries(cases)) {
      const look = { plan: plan.join(" "), seen: cubeOf(moves).slice(0, 27).padEnd(54, "?") };
      const found = timed(name, () =>
        answer("locate/place", JSON.stringify({ facelets, scheme, look })),
      );
      if (!["lost", "ambiguous", undefined].includes(found.error?.kind))
        throw new Error(found.error.message);
    }
  }

  let kept = [];
  const pen = new OffscreenCanvas(640, 480).getContext("2d", { willReadFrequently: true });
  for (const file of pen ? files : []) {
    const picture = await createImageBitmap(new Blob([new Uint8Array(file)]));
    const scale = Math.min(640 / picture.width, 480 / picture.height);
    const [width, height] = [scale * picture.width, scale * picture.height];
    let view = null;
    for (let frame = 0; frame < 8; frame++) {
      pen?.clearRect(0, 0, 640, 480);
      pen?.drawImage(picture, (640 - width) / 2 + 2 * frame, (480 - height) / 2, width, height);
      const pixels = pen?.getImageData(0, 0, 640, 480).data;
      /** @type {string | undefined} */
      const before = view ? JSON.stringify(view) : undefined;
      view = timed(before ? "frame, tracked" : "frame, searched", () =>
        findCube(640, 480, pixels, before),
      ).view;
      const request = JSON.stringify({ kept, view });
      const turned = view && timed("frame, joined", () => answer("scan/turn", request));
      if (turned) kept = turned.cubes.length === 1 ? [] : turned.kept;
    }
  }
  return times;
}

const browser = await chromium.launch({
  executablePath: process.env.CUBEWRIGHT_CHROMIUM ?? "/usr/bin/chromium",
});
const page = await browser.newPage();
await page.route("**/*", (route) => {
  const name = new URL(route.request().url()).pathname.slice(1);
  if (name === "") return route.fulfill({ contentType: "text/html", body: "" });
  return route.fulfill({ path: join("wasm/engine", name) });
});
await page.goto("http://localhost/");
const files = process.argv.slice(2).map((file) => [...readFileSync(file)]);
for (const [name, times] of Object.entries(await page.evaluate(measure, files))) {
  times.sort((a, b) => a - b);
  const [median, worst] = [times[times.length >> 1], times.at(-1)].map((it) => it?.toFixed(1));
  console.log(`${name.padEnd(18)} median ${median} ms, worst ${worst} ms, of ${times.length}`);
}
await browser.close();
