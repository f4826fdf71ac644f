/**
 * The WebAssembly module's answers, with vector instructions and without.
 *
 * A short solution is the best found within a count of nodes, so back ends agree on it only if they
 * visit the same nodes in the same order.
 */

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { cubewright, faceletsAfter } from "./harness";
import { SOLVED } from "./visitor";

async function load(name: string) {
  const path = resolve(import.meta.dirname, "../wasm", name, name);
  const engine: typeof import("../wasm/engine/engine") = await import(`${path}.js`);
  const module = readFileSync(`${path}_bg.wasm`);
  engine.initSync({ module });
  const ask = (job: string, facelets: string) =>
    JSON.parse(engine.answer(job, JSON.stringify({ facelets })));
  return { ask, hasVectors: module.includes("+\x07simd128") };
}

const [vector, portable] = await Promise.all([load("engine"), load("portable")]);

test("one module has vector instructions, and the other has none", () => {
  expect([vector.hasVectors, portable.hasVectors]).toEqual([true, false]);
});

test("both find the same short solutions, which the command finds to work", () => {
  const scrambles = cubewright("scramble", "--seed", "1", "--count", "6").stdout.trim().split("\n");
  expect(scrambles).toHaveLength(6);
  for (const scramble of scrambles) {
    const [first, second] = [vector, portable].map(({ ask }) =>
      ask("solve", faceletsAfter(scramble)),
    );
    expect(second).toEqual(first);
    expect(first.length).toBeLessThanOrEqual(20);
    expect(faceletsAfter(`${scramble} ${first.solution}`)).toBe(SOLVED);
  }
});

test("both prove the same solutions shortest, with the same reports", () => {
  const reports = vi.fn();
  vi.stubGlobal("postMessage", reports);
  // The second cube is in phase 2 along every axis, which takes another search.
  for (const moves of ["R U F' D2 L B U2 R' D F2 L' B2", "U2 R2 F2 D2 L2 U2 B2 R2 U2 F2 R2"]) {
    const [first, second] = [vector, portable].map(({ ask }) => {
      reports.mockClear();
      return { answer: ask("shortest", faceletsAfter(moves)), reports: [...reports.mock.calls] };
    });
    expect(first?.answer.optimal).toBe(true);
    expect(first?.reports).not.toEqual([]);
    expect(second).toEqual(first);
  }
});
