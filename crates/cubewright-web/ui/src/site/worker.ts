/** A Web Worker that does the engine's jobs, one at a time. The module posts its own reports. */

import init, * as engine from "../../wasm/engine/engine";
import { keepTable, keptTable } from "./table";

/** `make-table` is answered with whether the table could be stored. If not, this worker has it. */
export type Task =
  | { job: "make-table" }
  | { job: string; json: string; withTable?: boolean }
  | { picture: ImageData; before?: string };

/** The first message, which comes before any task. */
export interface Start {
  module: WebAssembly.Module;
  /** The name of a lock to hold for as long as the worker lives. */
  lock: string;
}

/** A string is a report from a search that is still running. */
export type Reply = string | "holds-lock" | { json: string } | { crash: string };

const reply = (message: Reply) => postMessage(message);

/** The module writes the table's file through this, a piece at a time. */
const tableFile = {
  blob: new Blob(),
  write(at: number, piece: Uint8Array<ArrayBuffer>): void {
    this.blob = new Blob([this.blob.slice(0, at), piece, this.blob.slice(at + piece.length)]);
  },
};
Object.assign(self, { tableFile });

let hasTable = false;

async function load(file: Blob | undefined): Promise<void> {
  if (!file) return;
  const [table, reader] = [new engine.IncomingTable(), file.stream().getReader()];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    table.push(piece.value);
    // This frees the piece now, where the collector would let many pile up.
    piece.value.buffer.transfer?.(0);
  }
  hasTable = table.finish();
}

/** Says whether it could be stored. */
async function makeTable(): Promise<boolean> {
  engine.makeTable();
  const file = tableFile.blob;
  tableFile.blob = new Blob();
  const isKept = await keepTable(file);
  if (!isKept) await load(file);
  return isKept;
}

/** A stored table that is damaged is made again. */
async function fetchTable(): Promise<void> {
  if (!hasTable) await load(await keptTable());
  if (!hasTable && (await makeTable())) await load(await keptTable());
}

async function answer(task: Task): Promise<string> {
  if ("picture" in task) {
    const { width, height, data } = task.picture;
    return engine.findCube(width, height, new Uint8Array(data.buffer), task.before);
  }
  if (!("json" in task)) return String(hasTable ? false : await makeTable());
  if (task.withTable) await fetchTable();
  return engine.answer(task.job, task.json);
}

let ready: Promise<unknown> | undefined;

self.onmessage = async ({ data }: MessageEvent<Start | Task>) => {
  if ("module" in data) {
    ready = init({ module_or_path: data.module });
    navigator.locks?.request(data.lock, () => new Promise(() => reply("holds-lock")));
    return;
  }
  try {
    await ready;
    reply({ json: await answer(data) });
  } catch (error) {
    reply({ crash: String(error) });
  }
};
