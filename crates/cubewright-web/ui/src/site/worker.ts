/** A Web Worker that does the engine's jobs, one at a time. The module posts its own reports. */

import init, * as engine from "../../wasm/engine/engine";
import { keepTable, keptTable } from "./table";

export type Task = { job: string; json: string; withTable?: boolean } | { picture: Blob };

/** The first message, which comes before any task. */
export interface Start {
  module: WebAssembly.Module;
  /** The name of a lock to hold for as long as the worker lives. */
  lock: string;
}

/** A string is a report from a search that is still running. */
export type Reply = string | "holds-lock" | { json: string } | { crash: string };

const reply = (message: Reply) => postMessage(message);

async function look(picture: Blob): Promise<string> {
  const bitmap = await createImageBitmap(picture).catch(() => null);
  if (!bitmap) {
    const message = "this is not a picture that the browser can read";
    return JSON.stringify({ error: { kind: "unreadable-image", message } });
  }
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error("no memory for a picture");
  canvas.drawImage(bitmap, 0, 0);
  bitmap.close();
  return engine.findGrid(
    width,
    height,
    new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer),
  );
}

/** Only workers have it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** The module reads and writes the table's file through this, a piece at a time. */
const tableFile = {
  blob: new Blob(),
  read(at: number, piece: Uint8Array): number {
    const bytes = new FileReaderSync().readAsArrayBuffer(this.blob.slice(at, at + piece.length));
    piece.set(new Uint8Array(bytes));
    return bytes.byteLength;
  },
  write(at: number, piece: Uint8Array<ArrayBuffer>): void {
    this.blob = new Blob([this.blob.slice(0, at), piece, this.blob.slice(at + piece.length)]);
  },
};
Object.assign(self, { tableFile });

let hasTable = false;

function load(file: Blob | undefined): void {
  tableFile.blob = file ?? new Blob();
  hasTable = file !== undefined && engine.useTable(file.size);
  tableFile.blob = new Blob();
}

async function fetchTable(): Promise<void> {
  if (!hasTable) load(await keptTable());
  if (hasTable) return;
  engine.makeTable();
  await keepTable(tableFile.blob);
  load(tableFile.blob);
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
    if ("job" in data && data.withTable) await fetchTable();
    reply({
      json: "picture" in data ? await look(data.picture) : engine.answer(data.job, data.json),
    });
  } catch (error) {
    reply({ crash: String(error) });
  }
};
