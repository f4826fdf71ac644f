/** Where the page runs. `#host` is this file under `cubewright web`, and `site/host.ts` on the site. */

import type { ReadonlySignal } from "@preact/signals";
import { moveOver } from "../storage/backup";
import { DiskRecords } from "../storage/disk";
import { BrowserRecords, type Records } from "../storage/records";
import type { Engine } from "./engine";
import { askForRecords, httpEngine } from "./http";

export interface Downloads {
  isReadyOffline: ReadonlySignal<boolean>;
  /** Whether the table for shortest solutions is stored. */
  hasTable(): Promise<boolean>;
  removeTable(): Promise<void>;
}

export interface Host {
  engine: Engine;
  /** Opens the place where the user's work is kept. */
  openRecords(): Promise<Records>;
  /** Starts the host's own upkeep, which may have something to tell the user. */
  attend?(inform: (text: string) => void): void;
  /** Agrees to a table for shortest solutions, where the host asks before it makes one. */
  allowTable?(): void;
  /** What the browser keeps of Cubewright itself, where there is no server. */
  downloads?: Downloads;
}

/** A server with no folder that it can read leaves the keeping to the browser. */
async function openRecords(): Promise<Records> {
  const browser = new BrowserRecords();
  const disk = await DiskRecords.open(askForRecords, browser).catch(() => undefined);
  if (disk) moveOver(browser, disk);
  return disk ?? browser;
}

export const host: Host = { engine: httpEngine, openRecords };
