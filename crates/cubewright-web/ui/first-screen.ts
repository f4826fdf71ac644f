/**
 * Asks the engine, while the site is built, what the page asks it before it first draws. With those
 * answers in its script, the page shows the cube while the module is still on its way.
 */

import { readFileSync } from "node:fs";
import { answer, initSync } from "./wasm/engine/engine.js";

/** Each answer, under its job's name and its request. */
export function firstScreenAnswers(): Record<string, string> {
  initSync({ module: readFileSync(new URL("wasm/engine/engine_bg.wasm", import.meta.url)) });
  const { scheme } = JSON.parse(answer("setup", "{}"));
  const requests = Object.entries({ setup: {}, moves: { size: 3 }, inks: { scheme } });
  const asked = requests.map(([job, request]) => [job, JSON.stringify(request)] as const);
  return Object.fromEntries(asked.map(([job, json]) => [`${job} ${json}`, answer(job, json)]));
}
