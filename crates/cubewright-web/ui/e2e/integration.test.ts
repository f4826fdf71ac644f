/** The page's state over the real engine, without a browser, where the engine is made to misbehave. */

import { afterAll, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { type Engine, EngineError, engineOver } from "../src/engine/engine";
import { App } from "../src/state/app";
import { persist } from "../src/state/persistence";
import { BrowserRecords } from "../src/storage/records";
import { faceletsAfter, serve } from "./harness";

const SCRAMBLE = "R U F' D2 L B' U2 R' F D' B2 L U' F2 R D B' L2 U F";
const CRASH = new EngineError("crashed", "the engine stopped");

let server: Awaited<ReturnType<typeof serve>>;

const real = engineOver({
  send: async (job, body) => {
    const headers = { "Content-Type": "application/json" };
    return (await fetch(`${server.url}api/${job}`, { method: "POST", headers, body })).text();
  },
  sendPicture: () => Promise.reject(new Error("These tests have no pictures.")),
});

/** Like the browser's, its items are its enumerable properties. */
function storage(): object {
  const items: Record<string, string> = Object.create({
    getItem: (key: string) => items[key] ?? null,
    setItem: (key: string, text: string) => Reflect.set(items, key, text),
    removeItem: (key: string) => Reflect.deleteProperty(items, key),
  });
  return items;
}

beforeAll(async () => {
  server = await serve();
});
afterAll(() => server.stop());

beforeEach(() => {
  vi.stubGlobal("localStorage", storage());
  vi.stubGlobal("sessionStorage", storage());
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("location", { hash: "" });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("cancelAnimationFrame", () => {});
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
});

/** Loads the page, or loads it again. */
async function load(changes: Partial<Engine> = {}): Promise<App> {
  const app = await App.start({ ...real, ...changes }, Promise.resolve(new BrowserRecords()));
  await persist(app);
  return app;
}

function solutionOf(app: App) {
  const plan = app.coach.guides.value.solve?.plan;
  return plan?.kind === "solve" ? plan.solution : undefined;
}

test("a search with a table keeps each gain through a reload, and ends in a proof", async () => {
  const [padded, shortest] = ["F' U' R' D D'", "F' U' R'"];
  const solution = (moves: string, lower_bound: number) => {
    const { length } = moves.split(" ");
    return { solution: moves, length, lower_bound, optimal: length === lower_bound };
  };
  let finish = () => {};
  const app = await load({
    solve: async () => ({ ...solution(padded, 1), notes: [] }),
    solveShortest: (_, __, ___, report) => {
      report({ lower_bound: 2, best: solution(shortest, 2), table: true });
      return new Promise((resolve) => {
        finish = () => resolve({ ...solution(shortest, 3), notes: [] });
      });
    },
  });
  await app.perform("R U F", 3);
  const search = app.coach.solve(true);
  await expect.poll(() => app.coach.search.value?.progress?.table).toBe(true);
  expect(solutionOf(await load())).toEqual(solution(shortest, 2));
  finish();
  await search;
  expect([solutionOf(app), app.coach.search.value]).toMatchObject([solution(shortest, 3), null]);
});

test("a search that dies while its table loads leaves the short solution", async () => {
  const app = await load({ solveShortest: () => Promise.reject(CRASH) });
  await app.perform(SCRAMBLE, 3);
  await expect(app.coach.solve(true)).rejects.toBe(CRASH);
  await app.switchTo("solve");
  app.guide.value?.pauseAt(Infinity);
  expect(app.session.facelets).toBe(faceletsAfter(""));
});

test("a lesson that cannot be restored is there at the next load", async () => {
  const app = await load();
  await app.perform(SCRAMBLE, 3);
  await app.coach.teach({ method: "beginner", first: "F" });
  const unlucky = await load({ teach: () => Promise.reject(CRASH) });
  expect(unlucky.notices.current.value?.text).toContain("cannot be restored");
  const { plan } = (await load()).coach.guides.value.learn ?? {};
  expect(plan).toMatchObject({ course: { first: "F" } });
});

test("with storage blocked, the app works and keeps its cubes until the page is left", async () => {
  for (const name of ["localStorage", "sessionStorage"]) vi.stubGlobal(name, undefined);
  const app = await load();
  app.session.turn(app.session.table.sequence("R U"));
  expect(app.store.records.problem.value).toContain("full or turned off");
  await app.reset();
  await app.cubes.undo();
  expect(app.session.facelets).toBe(faceletsAfter("R U"));
});
