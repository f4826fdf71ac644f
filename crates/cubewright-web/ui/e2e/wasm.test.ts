/** The WebAssembly module has its own vector instructions and hashing, so the command checks it. */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test, vi } from "vitest";
import * as engine from "../wasm/engine/engine";
import { cubewright, faceletsAfter } from "./harness";
import { SOLVED } from "./visitor";

const module = readFileSync(resolve(import.meta.dirname, "../wasm/engine/engine_bg.wasm"));
engine.initSync({ module });

const ask = (job: string, moves: string, options = {}) =>
  JSON.parse(engine.answer(job, JSON.stringify({ facelets: faceletsAfter(moves), ...options })));

test("the module has vector instructions", () => {
  expect(module.includes("+\x07simd128")).toBe(true);
});

test("it finds short solutions, which the command finds to work", () => {
  const scrambles = cubewright("scramble", "--seed", "1", "--count", "6").stdout.trim().split("\n");
  expect(scrambles).toHaveLength(6);
  for (const scramble of scrambles) {
    const { length, solution } = ask("solve", scramble);
    expect(length).toBeLessThanOrEqual(20);
    expect(faceletsAfter(`${scramble} ${solution}`)).toBe(SOLVED);
  }
});

test("it proves a solution shortest, and misses none that the command lists", () => {
  const reports = vi.fn();
  vi.stubGlobal("postMessage", reports);
  // The second cube is in phase 2 along every axis, which takes another search.
  for (const moves of ["R U F' D2 L B U2 R' D F2 L' B2", "U2 R2 F2 D2 L2 U2 B2 R2 U2 F2 R2"]) {
    const listed = JSON.parse(cubewright("solve", "--json", "--all", moves).stdout);
    reports.mockClear();
    expect(ask("shortest", moves)).toMatchObject({ optimal: true, length: listed.length });
    expect(reports).toHaveBeenCalled();
    expect(listed.solutions).not.toEqual([]);
    expect(ask("solve", moves, { all: true }).solutions).toEqual(listed.solutions);
  }
});
