/**
 * A solution or a lesson that is being followed.
 *
 * The guide knows the cube after each of its moves, and finds its place by looking at the cube. So
 * it makes no difference whether a move came from playback, a drag, a key or an undo. A cube that
 * is not on the path is on a detour from the last place that was.
 */

import { batch, computed, effect, signal } from "@preact/signals";
import { after, follow, isSolved } from "../cube/geometry";
import type { Marks } from "../cube/looks";
import type { Move } from "../cube/moves";
import type { Timeline } from "../cube/timeline";
import type { Course, Lesson, LessonStep, Solution } from "../engine/engine";
import type { Session } from "./session";
import type { Settings } from "./settings";
import { viewOf } from "./viewpoint";

export type Plan =
  | { kind: "solve"; solution: Solution; shortest: boolean }
  | { kind: "learn"; lesson: Lesson; course: Course };

/** A step of a lesson, which is the guide's moves from `from` up to `to`. */
export type Step = LessonStep & {
  from: number;
  to: number;
  target: number[];
  destination: number[];
};

/** The rest in playback after a move, in quarter turns. */
const REST = 0.7;

const rotations = (moves: Move[], size: number) =>
  moves.filter(({ first, last }) => last - first + 1 === size);

/** The cube before some moves, and after each of them. */
function trail(start: string, moves: Move[]): string[] {
  const cubes = [start];
  for (const move of moves) cubes.push(after(cubes.at(-1) ?? start, [move]));
  return cubes;
}

export class Guide {
  readonly moves: Move[] = [];
  readonly steps: Step[] = [];
  /** How many of the moves have been made. */
  readonly cursor = signal(0);
  /** The moves made since the cube left the path. */
  readonly detour = signal<Move[]>([]);
  readonly playing = signal(false);
  /** Whether the learner makes the moves, and how many of this step's hints they have asked for. */
  readonly practicing = signal(false);
  readonly hints = signal(0);
  /** Whether the piece is pointed out, which in practice takes the first hint. */
  readonly pointing = computed(() => !this.practicing.value || this.hints.value > 0);

  /** The cursor as far as the animation has got, which is what the words must describe. */
  readonly shownCursor = computed(
    () => this.find(this.session.animator.shown.value) ?? this.cursor.value,
  );
  readonly step = computed(() => this.steps.find(({ to }) => this.shownCursor.value < to));

  /** The view that shows the step's piece and its place, allowing for turns of the whole cube. */
  readonly view = computed(() => {
    const step = this.step.value;
    if (!step || !this.pointing.value) return undefined;
    const { size } = this.base.table;
    const turned = rotations(this.moves.slice(step.from, this.shownCursor.value), size);
    return viewOf(size, follow(size, [...step.target, ...step.destination], turned));
  });

  private readonly states: string[];
  private readonly effects: (() => void)[];
  private lastOnPath: Timeline;

  constructor(
    readonly plan: Plan,
    /** The timeline at the start of the plan. */
    readonly base: Timeline,
    private readonly session: Session,
    private readonly settings: Settings,
  ) {
    if (plan.kind === "solve") this.moves = base.table.sequence(plan.solution.solution);
    for (const step of plan.kind === "learn" ? plan.lesson.steps : []) {
      const from = this.moves.length;
      const to = this.moves.push(...base.table.sequence(step.moves));
      const target = step.pieces.flatMap((piece) => piece.stickers);
      const destination = step.pieces.flatMap((piece) => piece.destination);
      this.steps.push({ ...step, from, to, target, destination });
    }
    this.states = trail(base.facelets, this.moves);
    this.lastOnPath = base;
    this.effects = [
      session.timeline.subscribe((timeline) => this.track(timeline)),
      effect(() => this.keepPlaying()),
      this.step.subscribe(() => {
        this.hints.value = 0;
      }),
    ];
  }

  get finished(): boolean {
    return this.shownCursor.value === this.moves.length && this.detour.value.length === 0;
  }

  /** Whether the history still passes through the start of the plan. */
  get startsOnTimeline(): boolean {
    return this.session.timeline.value.at(this.base.position).facelets === this.base.facelets;
  }

  /** Moves that lead from the start of the plan to the cube as it is. */
  get made(): Move[] {
    return [...this.moves.slice(0, this.cursor.value), ...this.detour.value];
  }

  /** The move to make next. Half of a half turn is no mistake: the other half comes next. */
  get coming(): Move | undefined {
    if (this.detour.value.length === 0) return this.moves[this.shownCursor.value];
    const planned = this.moves[this.cursor.value];
    if (planned?.amount !== 2) return undefined;
    const halves = [1, -1].flatMap(
      (turns) => this.base.table.matching({ ...planned, turns }) ?? [],
    );
    const goal = this.states[this.cursor.value + 1];
    return halves.find((half) => after(this.session.facelets, [half]) === goal);
  }

  get astray(): boolean {
    return this.detour.value.length > 0 && !this.coming;
  }

  get wayBack(): Move[] {
    return this.base.table.inverse(this.detour.value);
  }

  /** The move to show: the first of the way back, or the coming one unless that is a secret. */
  get cue(): Move | undefined {
    if (this.astray) return this.wayBack[0];
    return this.revealed ? this.coming : undefined;
  }

  /** Whether the moves are on show, which in practice takes the last hint. */
  get revealed(): boolean {
    return !this.practicing.value || this.hints.value >= (this.step.value?.hints.length ?? 0);
  }

  /** What the current step points out, on the cube as it is drawn. */
  get marks(): Marks {
    const step = this.step.value;
    if (!step) return {};
    const { size } = this.base.table;
    const made = [...this.moves.slice(step.from, this.shownCursor.value), ...this.shownDetour()];
    const grayed = follow(size, step.ignored, made);
    if (!this.pointing.value) return { grayed };
    const target = follow(size, step.target, made);
    const destination = follow(size, step.destination, rotations(made, size));
    return { grayed, target, destination: destination.filter((place) => !target.includes(place)) };
  }

  /** Goes to the cube after some of the moves, undoing any detour on the way. */
  seek(count: number): void {
    const to = Math.max(0, Math.min(this.moves.length, count));
    const from = this.cursor.peek();
    const { table } = this.base;
    const back = table.inverse([...this.moves.slice(to, from), ...this.detour.peek()]);
    batch(() => {
      this.cursor.value = to;
      this.session.jump(this.base.followedBy(this.moves, to), [
        ...back,
        ...this.moves.slice(from, to),
      ]);
    });
  }

  pause(): void {
    this.playing.value = false;
  }

  /** Stops playback and goes to a place. */
  pauseAt(count: number): void {
    this.pause();
    this.seek(count);
  }

  /** From a detour, a step back is the way back to the path. */
  stepBy(direction: 1 | -1): void {
    const onDetour = this.detour.peek().length > 0;
    this.pauseAt(this.cursor.peek() + (onDetour && direction < 0 ? 0 : direction));
  }

  hint(): void {
    this.hints.value++;
  }

  setPracticing(practicing: boolean): void {
    this.pause();
    this.practicing.value = practicing;
  }

  togglePlay(): void {
    if (this.playing.peek()) {
      this.pause();
      return;
    }
    const cursor = this.cursor.peek();
    batch(() => {
      this.seek(cursor === this.moves.length ? 0 : cursor + 1);
      this.playing.value = true;
    });
  }

  close(): void {
    for (const dispose of this.effects) dispose();
  }

  /** The place on the path, nearest to the cursor, that has this cube. Solved is the end, however held. */
  private find(facelets: string): number | undefined {
    const cursor = this.cursor.value;
    if (isSolved(facelets) && !this.states.includes(facelets)) return this.moves.length;
    const matches = this.states.flatMap((state, index) => (state === facelets ? [index] : []));
    return matches.sort((a, b) => Math.abs(a - cursor) - Math.abs(b - cursor) || b - a)[0];
  }

  /** Walks from the last timeline that was on the path, to find where the cube left it. */
  private track(timeline: Timeline): void {
    const walk = this.lastOnPath.pathTo(timeline);
    const cubes = trail(this.lastOnPath.facelets, walk);
    const places = cubes.map((cube) => this.find(cube));
    const left = places.findLastIndex((place) => place !== undefined);
    // Moves that come round to the same cube, such as a wrong one and its undoing, drop out.
    const detour: Move[] = [];
    for (let at = left; at < walk.length; at = cubes.lastIndexOf(cubes[at + 1] ?? "")) {
      detour.push(...walk.slice(at, at + 1));
    }
    batch(() => {
      this.cursor.value = places[left] ?? 0;
      this.detour.value = detour;
      if (left === walk.length) this.lastOnPath = timeline;
      else this.pause();
    });
  }

  /** As much of the detour as the animation has shown. */
  private shownDetour(): Move[] {
    const detour = this.detour.value;
    const cubes = trail(this.states[this.cursor.value] ?? "", detour);
    const shown = cubes.indexOf(this.session.animator.shown.value);
    return shown < 0 ? detour : detour.slice(0, shown);
  }

  /** A lesson stops after each step, so that the next one can be read. */
  private keepPlaying(): (() => void) | undefined {
    if (!this.playing.value || this.session.animator.busy.value) return undefined;
    const cursor = this.cursor.value;
    if (cursor === this.moves.length || this.steps.some(({ to }) => to === cursor)) {
      this.pause();
      return undefined;
    }
    const timer = setTimeout(() => this.seek(cursor + 1), REST * this.settings.turnTime);
    return () => clearTimeout(timer);
  }
}
