/** The engine as Web Workers provide it, from one WebAssembly module. */

import address from "../../wasm/engine/engine_bg.wasm?url";
import { EngineError, engineOver, type Watch } from "../engine/engine";
import { Runner } from "./runner";
import { deleteTable, hasTable } from "./table";
import type { Task } from "./worker";

/** Answers that were worked out when the site was built: see `first-screen.ts`. */
declare const FIRST_SCREEN: Record<string, string>;
const known = FIRST_SCREEN;

/** The jobs that search. They have workers of their own, so that the rest never wait for them. */
const SEARCHES = ["solve", "shortest", "scramble", "teach", "review", "drill/next"];

const NOT_LOADED = "Cubewright could not be downloaded. Check your connection, then reload.";
const TOO_OLD =
  "This browser cannot run Cubewright, which needs WebAssembly with vector instructions: " +
  "Chrome 123, Firefox 120, Safari 17.5 or later.";

let compiled: Promise<WebAssembly.Module> | undefined;

/**
 * Fetches the module once and compiles it once. A fetch that fails is tried again at the next job.
 * Compiling as it downloads would need the host to know the module's media type.
 */
export function compile(): Promise<WebAssembly.Module> {
  compiled ??= fetch(address, { priority: "low" })
    .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
    .then(
      (bytes) =>
        WebAssembly.compile(bytes).catch(() => {
          throw new EngineError("unsupported", TOO_OLD);
        }),
      () => {
        compiled = undefined;
        throw new EngineError("offline", NOT_LOADED);
      },
    );
  return compiled;
}

/** Gives each task a worker. One is kept between tasks, with the tables that it has made. */
class Pool {
  private idle: Runner | undefined;

  async run(task: Task, watch: Watch): Promise<string> {
    const module = await compile();
    watch.signal?.throwIfAborted();
    const runner = this.idle?.alive ? this.idle : new Runner(module);
    this.idle = undefined;
    const json = await runner.run(task, watch);
    this.keep(runner);
    return json;
  }

  /** Keeps a worker, or none, in place of the one before. */
  keep(runner?: Runner): void {
    this.idle?.stop();
    this.idle = runner;
  }
}

const [quick, searches] = [new Pool(), new Pool()];
let queue: Promise<unknown> = Promise.resolve();

/** Quick tasks come in bursts, and take turns on one worker. */
function enqueue(task: Task): Promise<string> {
  const answer = queue.then(() => quick.run(task, {}));
  queue = answer.catch(() => {});
  return answer;
}

let mayMakeTable = false;

/** Lets the next search for a shortest solution make its table. */
export function allowTable(): void {
  mayMakeTable = true;
}

/** Frees the table's storage and its memory. It is made again only if the user agrees again. */
export async function removeTable(): Promise<void> {
  mayMakeTable = false;
  searches.keep();
  await deleteTable();
}

async function search(job: string, json: string, watch: Watch): Promise<string> {
  const withTable = job === "shortest" && (mayMakeTable || (await hasTable()));
  if (withTable && !(await hasTable())) {
    // A worker never gives memory back, so the one that made the table is not the one to load it.
    const isKept = await searches.run({ job: "make-table" }, watch);
    if (isKept === "true") searches.keep();
  }
  return searches.run({ job, json, withTable }, watch);
}

export const workerEngine = engineOver({
  send: async (job, json, watch) =>
    known[`${job} ${json}`] ??
    (SEARCHES.includes(job) ? search(job, json, watch) : enqueue({ job, json })),
  sendPicture: (picture, before) => enqueue({ picture, before }),
});
