/**
 * The playback of a solution or a lesson: which move comes next, and what to point out on the cube
 * as it is drawn. What a learner's own moves amount to is for the tutor to say, in `review`.
 */

import { batch, computed, effect, signal } from "@preact/signals";
import { after, follow, isSolved } from "../cube/geometry";
import type { Marks } from "../cube/looks";
import type { Move } from "../cube/moves";
import { type Junction, Path, trail } from "../cube/path";
import type { Timeline } from "../cube/timeline";
import type { Course, Lesson, LessonStep, Review, Solution } from "../engine/engine";
import { type Aim, endsElsewhere } from "./aim";
import type { Session } from "./session";
import type { Settings } from "./settings";

export type Plan =
  | { kind: "solve"; solution: Solution; shortest: boolean; aim: Aim }
  /** `passed` counts the steps that the learner made in earlier plans for this cube. */
  | { kind: "learn"; lesson: Lesson; course: Course; passed: number };

/** A step of a lesson, which is the guide's moves from `from` up to `to`. */
export type Step = LessonStep & { from: number; to: number };

/** The rest in playback after a move, in quarter turns. */
const REST = 0.7;

export class Guide {
  readonly moves: Move[] = [];
  readonly steps: Step[] = [];
  readonly playing = signal(false);
  /** Whether the learner makes the moves. */
  readonly practicing = signal(false);
  /** How many hints the learner has asked for, at the step that begins with the move `from`. */
  readonly asked = signal({ from: 0, count: 0 });
  /** The tutor's latest word on the learner's moves, or `unknown` if it could not be asked. */
  readonly review = signal<Review | "unknown" | null>(null);

  /** The cube to reach, if it is not the solved one. */
  readonly end: string | undefined;

  private readonly path: Path;
  /** Where the tutor has found the learner on track. */
  private readonly judged = signal<Junction[]>([]);
  /** A solution has no tutor, and no goal on the way: only its own cubes are on its path. */
  private readonly junctions = computed(() =>
    this.plan.kind === "learn"
      ? this.judged.value
      : this.path.crossings(this.session.timeline.value),
  );
  private readonly place = computed(() =>
    this.path.locate(this.session.timeline.value, this.junctions.value),
  );
  private stopPlaying = () => {};

  /** How many of the junction's moves the animation has shown. */
  private readonly shownCount = computed(() => {
    const [{ junction, followed }, shown] = [this.place.value, this.session.animator.shown.value];
    const counts = this.path.cubesFrom(junction).flatMap((cube, at) => (cube === shown ? at : []));
    counts.sort((a, b) => Math.abs(a - followed) - Math.abs(b - followed) || b - a);
    return this.detour.length > 0 ? followed : (counts[0] ?? followed);
  });

  /** The cursor as far as the animation has got, which is what the words must describe. */
  readonly shownCursor = computed(() =>
    this.finished
      ? this.moves.length
      : this.path.cursorAt(this.place.value.junction, this.shownCount.value),
  );
  readonly step = computed(() => this.steps.find(({ to }) => this.shownCursor.value < to));

  constructor(
    readonly plan: Plan,
    /** The history at the start of the plan. */
    readonly base: Timeline,
    /** The place in the history where solving began, which is earlier if the plan is not the first. */
    readonly origin: number,
    private readonly session: Session,
    private readonly settings: Settings,
  ) {
    if (plan.kind === "solve") this.moves = base.table.sequence(plan.solution.solution);
    for (const step of plan.kind === "learn" ? plan.lesson.steps : []) {
      const from = this.moves.length;
      this.steps.push({ ...step, from, to: this.moves.push(...base.table.sequence(step.moves)) });
    }
    this.path = new Path(base, this.moves);
    if (plan.kind === "solve" && endsElsewhere(plan.aim))
      this.end = after(base.facelets, this.moves);
  }

  /** How many of the moves have been made. */
  get cursor(): number {
    const { junction, followed } = this.place.value;
    return this.path.cursorAt(junction, followed);
  }

  /** The moves from the start to the end, by any way of the user's own that has been accepted. */
  get route(): Move[] {
    const { made, ahead } = this.place.value.junction;
    return [...made, ...ahead];
  }

  /** Whether the plan's own moves go on from the cube as it is. */
  get isAtPlannedCube(): boolean {
    const { junction, followed, detour } = this.place.value;
    return detour.length === 0 && followed >= this.path.leadOf(junction);
  }

  /** Whether the cube is drawn just as the present step finds it. */
  get isFresh(): boolean {
    return this.step.value?.facelets === this.session.animator.shown.value;
  }

  /** The moves made since the cube left the path. */
  get detour(): Move[] {
    return this.place.value.detour;
  }

  /** Whether the cube is drawn as it is to end, by whatever way. */
  get finished(): boolean {
    return this.isEnd(this.session.animator.shown.value);
  }

  /** The turns that the user has really made since solving began. Changes of hold are free. */
  get spent(): number {
    const made = this.session.timeline.value.made.slice(this.origin);
    return made.length - this.rotations(made).length;
  }

  /** The move to play next, which may first have to line the cube up with the plan. */
  get coming(): Move | undefined {
    return this.detour.length > 0
      ? undefined
      : this.place.value.junction.ahead[this.shownCount.value];
  }

  /** Whether the cube is off the path and still unsolved, so that there is nothing to play. */
  get offPath(): boolean {
    return this.detour.length > 0 && !this.isEnd(this.session.facelets);
  }

  /** Whether to say so. In a lesson that waits for the tutor, who may find that all is well. */
  get astray(): boolean {
    const review = this.review.value;
    const isWrong = review === "unknown" || review?.status === "astray";
    return this.offPath && (this.plan.kind === "solve" || isWrong);
  }

  get wayBack(): Move[] {
    return this.base.table.inverse(this.detour);
  }

  get hintCount(): number {
    const { from, count } = this.asked.value;
    return from === this.step.value?.from ? count : 0;
  }

  /** Whether the moves are on show, which in practice takes the last hint. */
  get revealed(): boolean {
    return !this.practicing.value || this.hintCount >= (this.step.value?.hints.length ?? 0);
  }

  /** The move to show: the coming one or the first of the way back, unless moves are a secret. */
  get cue(): Move | undefined {
    if (this.finished || !this.revealed) return undefined;
    return this.astray ? this.wayBack[0] : this.coming;
  }

  /** What the current step points out, on the cube as it is drawn. */
  get marks(): Marks {
    const step = this.step.value;
    if (!step) return {};
    const { table } = this.base;
    const planned = this.moves.slice(step.from, step.to);
    const { ahead } = this.place.value.junction;
    const left = ahead.slice(this.shownCount.value, ahead.length - (this.moves.length - step.to));
    const made = [...planned, ...table.inverse(left), ...this.shownDetour()];
    const grayed = follow(table.size, step.ignored, made);
    if (this.practicing.value && this.hintCount === 0) return { grayed };
    const watched = step.pieces.flatMap((piece) => piece.stickers);
    const target = follow(table.size, watched, made);
    // Where the step leaves the pieces, seen as the cube is held now.
    const regrip = [...table.inverse(this.rotations(planned)), ...this.rotations(made)];
    const destination = follow(table.size, watched, [...planned, ...regrip]);
    return { grayed, target, destination: destination.filter((place) => !target.includes(place)) };
  }

  /** The history in which these moves were made from the plan's start. */
  after(moves: string): Timeline {
    return this.base.followedBy(this.base.table.sequence(moves));
  }

  /** Those of some moves that turn the whole cube. */
  rotations(moves: Move[]): Move[] {
    return moves.filter(({ first, last }) => last - first + 1 === this.base.table.size);
  }

  pause(): void {
    this.stopPlaying();
    this.playing.value = false;
  }

  /** Stops playback and goes to the cube after some of the moves, undoing any detour on the way. */
  pauseAt(count: number): void {
    this.pause();
    this.seek(count);
  }

  stepForward(): void {
    this.pause();
    if (!this.isEnd(this.session.facelets)) this.advance(1);
  }

  /** Takes back a move that was made, which after the user's own way is not the planned one. */
  stepBack(): void {
    this.pause();
    const timeline = this.session.timeline.peek();
    if (timeline.position > this.base.position) this.session.undo();
    else this.seek(0);
  }

  /** Takes back the detour. */
  goBack(): void {
    this.pause();
    this.advance(0);
  }

  /** Takes the tutor's word on some moves, and with it the place from which the lesson goes on. */
  hear(review: Review, moves: Move[]): void {
    batch(() => {
      this.review.value = review;
      const step = review.status !== "solved" && this.steps[review.step];
      if (!step) return;
      const made = review.status === "astray" ? moves.slice(0, review.followed) : moves;
      const ahead = [...this.base.table.sequence(review.remaining), ...this.moves.slice(step.to)];
      const { junction, followed } = this.place.peek();
      if (made.length <= junction.made.length + followed) return;
      this.judged.value = [...this.judged.peek(), { made, ahead, least: step.from }];
    });
  }

  hint(): void {
    this.asked.value = { from: this.step.value?.from ?? 0, count: this.hintCount + 1 };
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
    if (this.isEnd(this.session.facelets)) this.seek(0);
    else this.advance(1);
    this.playing.value = true;
    this.stopPlaying = effect(() => this.keepPlaying());
  }

  private isEnd(facelets: string): boolean {
    return this.end ? facelets === this.end : isSolved(facelets);
  }

  private seek(count: number): void {
    const timeline = this.session.timeline.peek();
    if (count >= this.moves.length && this.isEnd(timeline.facelets)) return;
    const goal = Math.min(count, this.moves.length);
    this.session.jump(this.path.reach(timeline, this.junctions.peek(), goal));
  }

  /** Goes on by so many moves from where the cube was last on the path. */
  private advance(count: number): void {
    const { junction, followed } = this.place.peek();
    this.session.jump(this.path.along(this.session.timeline.peek(), junction, followed + count));
  }

  /** As much of the detour as the animation has shown. */
  private shownDetour(): Move[] {
    const { junction, followed } = this.place.value;
    const cubes = trail(this.path.cubesFrom(junction)[followed] ?? "", this.detour);
    const shown = cubes.indexOf(this.session.animator.shown.value);
    return shown < 0 ? this.detour : this.detour.slice(0, shown);
  }

  /** A lesson stops after each step, so that the next one can be read. */
  private keepPlaying(): (() => void) | undefined {
    if (this.session.animator.busy.value) return undefined;
    const ends = [this.moves.length, ...this.steps.map(({ to }) => to)];
    // Lining the cube up leads to the start of a step, and is part of that step.
    const isAtEnd = ends.includes(this.cursor) && this.cursor > this.place.value.junction.least;
    const timer =
      this.detour.length > 0 || isAtEnd
        ? setTimeout(() => this.pause())
        : setTimeout(() => this.advance(1), REST * this.settings.turnTime);
    return () => clearTimeout(timer);
  }
}
