import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { table } from "../cube/fixtures";
import { after, solved } from "../cube/geometry";
import { spell } from "../cube/moves";
import { Timeline } from "../cube/timeline";
import type { Grid, Rgb, Scheme } from "../engine/engine";
import { Animator } from "./animator";
import { draftOf } from "./corrections";
import { Guide } from "./guide";
import { readLink, writeLink } from "./link";
import { Notices } from "./notices";
import type { Scanned } from "./scanner";
import { Session } from "./session";
import { DEFAULTS, Settings } from "./settings";
import { Steadiness } from "./steadiness";
import { load, type Saved, save } from "./storage";
import { direction, viewOf } from "./viewpoint";

const moves = (text: string) => table.sequence(text);
const turned = (text: string) => after(solved(3), moves(text));

function sessionAfter(text: string): Session {
  const timeline = new Timeline(table).followedBy(moves(text));
  return new Session(timeline, new Animator(() => 300), new Notices());
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", (draw: FrameRequestCallback) =>
    setTimeout(() => draw(performance.now()), 16),
  );
});

afterEach(() => {
  vi.useRealTimers();
});

describe("the animator", () => {
  test("shows every queued turn, in order, and then rests", () => {
    const session = sessionAfter("");
    const seen: string[] = [];
    session.animator.shown.subscribe((facelets) => seen.push(facelets));
    for (const move of moves("R U F")) session.turn([move]);
    session.undo();
    vi.runAllTimers();
    expect(seen).toEqual(["", "R", "R U", "R U F", "R U"].map(turned));
    expect([session.animator.busy.value, session.animator.twist.value]).toEqual([false, null]);
  });

  test("jumps to a cube that the turns do not lead to", () => {
    const { animator } = sessionAfter("");
    animator.show(turned("U"), moves("R"));
    expect([animator.shown.value, animator.busy.value]).toEqual([turned("U"), false]);
  });

  test("finishes a dragged half turn in the direction of the drag", () => {
    const session = sessionAfter("");
    const layer = { axis: 0, low: 2, high: 2 } as const;
    session.animator.hold({ ...layer, turns: 1.7 });
    session.drop({ ...layer, turns: 2 });
    vi.advanceTimersByTime(50);
    expect(session.animator.twist.value?.turns).toBeGreaterThan(1.7);
    vi.runAllTimers();
    expect(session.animator.shown.value).toBe(turned("R2"));
  });
});

describe("a guide", () => {
  function start() {
    const session = sessionAfter("R U2 F");
    const solution = { solution: "F' U2 R'", length: 3, optimal: true, lower_bound: 3 };
    const plan = { kind: "solve", solution, shortest: false } as const;
    const guide = new Guide(plan, session.timeline.value, session, new Settings({} as Scheme));
    const make = (text: string) => {
      session.turn(moves(text));
      vi.runAllTimers();
    };
    return { session, guide, make };
  }

  test("plays to the end, and stops", () => {
    const { session, guide } = start();
    guide.togglePlay();
    vi.runAllTimers();
    expect([session.facelets, guide.finished, guide.playing.value]).toEqual([
      solved(3),
      true,
      false,
    ]);
  });

  test("takes a half turn in two halves, either way round", () => {
    for (const half of ["U", "U'"]) {
      const { guide, make } = start();
      make("F'");
      make(half);
      expect([guide.astray, guide.coming?.name]).toEqual([false, half]);
      make(half);
      expect([guide.cursor.value, guide.coming?.name]).toEqual([2, "R'"]);
    }
  });

  test("knows the way back from a detour", () => {
    const { session, guide, make } = start();
    make("F' D L");
    expect([guide.astray, spell(guide.detour.value)]).toEqual([true, "D L"]);
    make("B");
    make("B'");
    expect([spell(guide.wayBack), guide.cue?.name]).toEqual(["L' D'", "L'"]);
    guide.stepBy(-1);
    expect([guide.astray, session.facelets]).toEqual([false, turned("R U2")]);
  });
});

test("a link has only characters that survive a chat program, and reads back", () => {
  const link = writeLink(new Timeline(table, turned("D"), moves("R' U2 F'"), 2));
  expect(link).toMatch(/^#[\w=&-]+$/);
  expect(readLink(link)).toEqual({ size: 3, start: turned("D"), moves: "R' U2 F'", position: 2 });
  expect(readLink("#v=1&size=4&moves=2-3Rw-_2U").moves).toBe("2-3Rw' 2U");
  for (const bad of ["#", "#v=2", "#v=1&size=8", "#v=1&state=U", "#v=1&at=-1"]) {
    expect(() => readLink(bad), bad).toThrow();
  }
});

test("what is saved loads again, and anything else is refused with its cause", () => {
  const cube = { start: solved(2), moves: "R", position: 1 };
  const saved: Saved = { mode: "paint", cube, drafts: [], guide: null, preferences: DEFAULTS };
  let stored = "";
  const setItem = (_: string, text: string) => {
    stored = text;
  };
  const loading = (text: string) => () => load({ getItem: () => text });
  save({ setItem }, saved);
  expect(loading(stored)()).toEqual(saved);
  expect(loading(stored.replace('"version":1', '"version":2'))).toThrow("another version");
  for (const damaged of ["", "null", stored.slice(1), stored.replace("UUUU", "UUU")]) {
    expect(loading(damaged), damaged).toThrow("damaged");
  }
});

test("a face is captured only once it has been still for a while", () => {
  const grid = (x: number): Grid => ({
    outline: [[x, 0]],
    samples: [[9, 9, 9]],
  });
  const last = (frames: (Grid | null)[]) => {
    const steadiness = new Steadiness();
    return frames.map((frame, index) => steadiness.observe(frame, 400 * index)).at(-1);
  };
  expect(last([grid(0), grid(0.01), grid(0.02)])).toBe(1);
  expect(last([grid(0), grid(0.04), grid(0.08)])).toBe(0);
  expect(last([grid(0), null, grid(0)])).toBe(0);
});

test("a correction follows its picture to another face and turn, unless that is retaken", () => {
  const picture = () => ({
    name: "",
    outline: [],
    samples: Array.from({ length: 4 }, (): Rgb => [0, 0, 0]),
  });
  const first: Scanned = {
    facelets: solved(2),
    scheme: {} as Scheme,
    notes: [],
    uncertain: [8, 9],
    pictures: Array.from({ length: 6 }, picture),
    placements: [0, 1, 2, 3, 4, 5].map((photo) => ({ photo, turns: 0 })),
  };
  const second: Scanned = {
    ...first,
    pictures: first.pictures.with(5, picture()),
    placements: first.placements.with(0, { photo: 1, turns: 0 }).with(1, { photo: 0, turns: 1 }),
  };
  const corrected = { facelets: "DUUURRRRFFFFDDDDLLLLBBBL", uncertain: [9], scan: first };
  expect(draftOf(second, corrected)).toMatchObject({
    facelets: "UUUURDRRFFFFDDDDLLLLBBBB",
    uncertain: [9],
  });
});

test("the camera goes below and to the left for the bottom-left-front corner", () => {
  expect(direction(viewOf(3, [24, 27, 44])).map(Math.sign)).toEqual([-1, -1, 1]);
});
