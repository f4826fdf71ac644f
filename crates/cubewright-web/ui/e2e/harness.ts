/** A real browser for a file of tests, and the real binary or the static site for each visit. */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { hostFolder } from "./static-host";
import { Visitor } from "./visitor";

export const TARGET =
  process.env.CARGO_TARGET_DIR ?? resolve(import.meta.dirname, "../../../../target");
const BINARY = process.env.CUBEWRIGHT_BINARY ?? join(TARGET, "debug/cubewright");
const LAG = Number(process.env.CUBEWRIGHT_LAG ?? 0);
export const SITE = join(TARGET, "site");

/** For the files of these tests, and in place of the user's tables and settings. */
export const scratch = mkdtempSync(join(tmpdir(), "cubewright-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
export const env = {
  ...process.env,
  CUBEWRIGHT_CACHE_DIR: scratch,
  CUBEWRIGHT_CONFIG_DIR: scratch,
};

export const cubewright = (...args: string[]) => spawnSync(BINARY, args, { env, encoding: "utf8" });

/** The stickers after some moves, according to the library. */
export function faceletsAfter(moves: string, size = 3): string {
  const args = ["show", "--json", "--size", String(size), "--moves", moves];
  return JSON.parse(execFileSync(BINARY, args, { env, encoding: "utf8" })).facelets;
}

/** The moves, and the turn of the whole cube after them, that give these stickers. */
export function asHeld(moves: string, facelets: string): string {
  const spins = ["", "y", "y2", "y'"];
  const tilts = ["", "x", "x2", "x'", "z", "z'"];
  const lines = tilts.flatMap((tilt) => spins.map((spin) => `${moves} ${tilt} ${spin}`));
  const args = ["show", "--json", "--size", String(Math.sqrt(facelets.length / 6)), "--file", "-"];
  const shown = execFileSync(BINARY, args, { env, encoding: "utf8", input: lines.join("\n") });
  const cubes = shown
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).facelets);
  expect(cubes).toContain(facelets);
  return lines[cubes.indexOf(facelets)] ?? "";
}

/** The server keeps the user's work in `folder`, which is a new one unless it is given. */
export async function serve({ port = "0", folder = mkdtempSync(join(scratch, "user-")) } = {}) {
  const child = spawn(BINARY, ["web", "--json", "--no-open", "--port", port], {
    env: { ...env, CUBEWRIGHT_CONFIG_DIR: folder },
  });
  await once(child, "spawn");
  const [line] = await once(createInterface(child.stdout), "line");
  const { url, error } = JSON.parse(line);
  if (error) throw new Error(error.message);
  const exited = once(child, "exit");
  const stop = async () => {
    child.kill();
    await exited;
  };
  return { url: url as string, folder, stop };
}

/** Chromium's headless shell opens a page for a third of the work, but installs no app. */
export function launch({ args = [] as string[], whole = false } = {}): Promise<Browser> {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const names = ["chromium", "chromium-browser", "google-chrome"];
  if (!whole) names.unshift("chromium-headless-shell");
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CUBEWRIGHT_CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Put chromium on PATH, or set CUBEWRIGHT_CHROMIUM.");
  return chromium.launch({ executablePath, args });
}

export interface Visit extends BrowserContextOptions {
  fragment?: string;
  /** The address of a host that the test runs itself. */
  url?: string;
  /** Where the server keeps this user's work. */
  folder?: string;
  browser?: Browser;
  /** Runs in the page before its own script. */
  prelude?: () => void;
  /** Gives the page WebGL. That runs on the processor here, and most tests read only the net. */
  drawn?: boolean;
  /** Leaves the network on. Otherwise the site is installed first, and then used offline. */
  online?: boolean;
}

export const DRAWN: Visit = { drawn: true };

export const PHONE: Visit = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

/** Runs in the page. Its only long timer takes a notice away, which a slow machine would race. */
function keepNotices(): void {
  const later = setTimeout;
  Reflect.set(window, "setTimeout", (task: () => void, delay = 0) =>
    delay < 5000 ? later(task, delay) : 0,
  );
}

/** Runs in the page. Its engine and its effects come late, so a test that does not wait fails. */
function lag(millis: number): void {
  const [later, send, post] = [setTimeout, fetch, Worker.prototype.postMessage];
  Object.assign(window, {
    setTimeout: (task: () => void, delay = millis) => later(task, delay),
    fetch: (...request: Parameters<typeof fetch>) =>
      new Promise((go) => later(go, millis)).then(() => send(...request)),
  });
  Worker.prototype.postMessage = function (...message: unknown[]) {
    later(() => Reflect.apply(post, this, message), millis);
  };
}

/** Runs in the page. */
function withoutWebGL(): void {
  const real = HTMLCanvasElement.prototype.getContext;
  Reflect.set(
    HTMLCanvasElement.prototype,
    "getContext",
    function (this: unknown, ...args: [string]) {
      return args[0] === "webgl2" ? null : Reflect.apply(real, this, args);
    },
  );
}

/** Stores the site's files as a first visit would, without drawing the app, and cuts the network. */
async function installAndGoOffline(page: Page, url: string): Promise<void> {
  await page.goto(new URL("icon.svg", url).href);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("sw.js");
    await navigator.serviceWorker.ready;
  });
  await page.context().setOffline(true);
}

/** Gives a function that opens the app as a new user. Any script error or policy breach fails. */
export function useApp(): (visit?: Visit) => Promise<Visitor> {
  const isSite = inject("host") === "site";
  let shared: Browser;
  beforeAll(async () => {
    shared = await launch();
    return () => shared.close();
  });

  return async ({
    fragment = "",
    url,
    folder,
    browser = shared,
    prelude,
    drawn = false,
    online = !isSite,
    ...options
  } = {}) => {
    // A shared server could still be saving the last user's work when the next one comes.
    if (!url) {
      const host = await (isSite ? hostFolder(SITE) : serve({ folder }));
      onTestFinished(host.stop);
      url = host.url;
    }
    // The processor draws here, so a quarter of the pixels is a great saving.
    const screen = { viewport: { width: 1100, height: 760 }, deviceScaleFactor: 0.5 };
    const context = await browser.newContext({ ...screen, reducedMotion: "reduce", ...options });
    const page = await context.newPage();
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|THREE\./.test(message.text())) faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    if (!online) await installAndGoOffline(page, url);
    await context.addInitScript(keepNotices);
    if (LAG) await context.addInitScript(lag, LAG);
    if (!drawn) await context.addInitScript(withoutWebGL);
    if (prelude) await page.addInitScript(prelude);
    await page.goto(url + fragment);
    await page.getByRole("navigation").waitFor();
    return new Visitor(page);
  };
}
