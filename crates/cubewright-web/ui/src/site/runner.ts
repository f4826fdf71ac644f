/** The page's end of one Web Worker. */

import { EngineError, type Watch } from "../engine/engine";
import type { Reply, Start, Task } from "./worker";
// Inlined, so that a page can start a worker even after an update has replaced the site's files.
import EngineWorker from "./worker?worker&inline";

const CRASHED =
  "The solver stopped unexpectedly, perhaps for lack of memory, and has been restarted. " +
  "Your cube is safe: try again.";

interface Pending extends Watch {
  resolve(json: string): void;
  reject(reason: unknown): void;
}

/** Does one task at a time. Once it has crashed or been stopped, it does no more. */
export class Runner {
  alive = true;
  private readonly worker = new EngineWorker();
  private readonly lock = `cubewright-worker-${Math.random()}`;
  private pending: Pending | undefined;

  constructor(module: WebAssembly.Module) {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.crash();
    };
    this.worker.postMessage({ module, lock: this.lock } satisfies Start);
  }

  /** Without shared memory, which takes special headers, only ending a worker stops its search. */
  run(task: Task, watch: Watch): Promise<string> {
    const abort = () => this.stop(watch.signal?.reason);
    watch.signal?.addEventListener("abort", abort);
    return new Promise<string>((resolve, reject) => {
      this.pending = { ...watch, resolve, reject };
      this.worker.postMessage(task, "picture" in task ? [task.picture.data.buffer] : []);
    }).finally(() => watch.signal?.removeEventListener("abort", abort));
  }

  stop(reason?: unknown): void {
    this.alive = false;
    this.worker.terminate();
    this.pending?.reject(reason);
    this.pending = undefined;
  }

  private crash(): void {
    this.stop(new EngineError("crashed", CRASHED));
  }

  private hear(reply: Reply): void {
    // A worker that is killed sends no event, but its lock is released.
    if (reply === "holds-lock") navigator.locks.request(this.lock, () => this.crash());
    else if (typeof reply === "string") this.pending?.report?.(reply);
    else if ("crash" in reply) this.crash();
    else this.pending?.resolve(reply.json);
  }
}
