import { signal } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { table } from "../cube/fixtures";
import { after, solved } from "../cube/geometry";
import { spell } from "../cube/moves";
import { Timeline } from "../cube/timeline";
import type { Scheme } from "../engine/engine";
import { Animator } from "./animator";
import { Guide, type Plan } from "./guide";
import { Notices } from "./notices";
import { Session } from "./session";
import { Settings } from "./settings";

const moves = (text: string) => table.sequence(text);
const turned = (text: string) => after(solved(3), moves(text));

const settings = () => new Settings({} as Scheme, signal({}), () => {});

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
    const plan = { kind: "solve", solution, shortest: false, aim: {} } as const;
    const guide = new Guide(plan, session.timeline.value, 3, session, settings());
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
      expect([guide.cursor, guide.coming?.name]).toEqual([2, "R'"]);
    }
  });

  test("knows the way back from a detour", () => {
    const { session, guide, make } = start();
    make("F' D L");
    expect([guide.astray, spell(guide.detour)]).toEqual([true, "D L"]);
    make("B");
    make("B'");
    expect([spell(guide.wayBack), guide.cue?.name]).toEqual(["L' D'", "L'"]);
    guide.goBack();
    expect([guide.astray, session.facelets]).toEqual([false, turned("R U2")]);
  });

  test("counts and takes back the moves that were made, when they are not its own", () => {
    const { session, guide, make } = start();
    make("B F' B' U2 R'");
    expect([guide.finished, guide.spent]).toEqual([true, 5]);
    for (let move = 0; move < 5; move++) guide.stepBack();
    expect(session.facelets).toBe(turned("R U2 F"));
    expect(spell(session.timeline.value.moves)).toBe("R U2 F B F' B' U2 R'");
  });
});

test("a lesson's guide goes by the tutor's word, and not by a cube that it has passed", () => {
  const session = sessionAfter("F U R'");
  const steps = ["R U'", "F'"].map((moves) => ({ moves, pieces: [], ignored: [] }));
  const plan = { kind: "learn", lesson: { steps }, passed: 0 } as unknown as Plan;
  const guide = new Guide(plan, session.timeline.value, 3, session, settings());
  const made = moves("R U' U");
  session.turn(made);
  vi.runAllTimers();
  expect([guide.step.value?.from, guide.astray]).toEqual([2, false]);

  guide.hear({ status: "on-track", step: 1, remaining: "U' F'", hints: ["", "", ""] }, made);
  expect([guide.step.value?.from, guide.offPath, guide.coming?.name]).toEqual([2, false, "U'"]);
  guide.togglePlay();
  vi.runAllTimers();
  expect([guide.finished, guide.spent]).toEqual([true, 5]);
});
