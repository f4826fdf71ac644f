/** Asks the engine for solutions and lessons, and keeps the guide that follows one. */

import { batch, effect, signal } from "@preact/signals";
import { spell } from "../cube/moves";
import type { Timeline } from "../cube/timeline";
import type { Course, Engine, Progress, Review, Solution } from "../engine/engine";
import { Guide, type Plan } from "./guide";
import { counted, type Notices } from "./notices";
import type { Session } from "./session";
import type { Settings } from "./settings";

export interface Search {
  /** The cube being solved, which the user may go on turning. */
  base: Timeline;
  /** The shortest solution yet. Once there is one, the search is for a shorter. */
  best: Solution | null;
  /** There is none while the server loads its table. */
  progress: Progress | null;
  controller: AbortController;
}

export class Coach {
  readonly guide = signal<Guide | null>(null);
  readonly search = signal<Search | null>(null);
  /** The tutor's word on the detour that the learner is on. */
  readonly review = signal<Review | null>(null);

  constructor(
    private readonly engine: Engine,
    private readonly session: Session,
    private readonly settings: Settings,
    private readonly notices: Notices,
  ) {
    effect(() => this.watchDetour());
  }

  /** A short solution always comes first, so that stopping a longer search leaves an answer. */
  async solve(shortest: boolean): Promise<void> {
    this.abandonSearch();
    const base = this.session.timeline.peek();
    const controller = new AbortController();
    this.search.value = { base, best: null, progress: null, controller };
    try {
      let best = await this.engine.solve(base.facelets, controller.signal);
      if (shortest && !best.optimal) {
        const report = (progress: Progress | null) => {
          if (progress?.best && progress.best.length < best.length) best = progress.best;
          this.search.value = { base, best, progress, controller };
        };
        this.dropGuide();
        report(null);
        best = await this.engine.solveShortest(base.facelets, controller.signal, report);
      }
      this.follow({ kind: "solve", solution: best, shortest }, base);
      this.notices.announce(`Found a solution of ${counted(best.length, "move")}.`);
    } catch (error) {
      if (controller.signal.aborted) return;
      this.stopSearch();
      throw error;
    }
  }

  /** Ends the search with the best solution that it has found. */
  stopSearch(): void {
    const search = this.search.peek();
    this.abandonSearch();
    if (!search?.best) return;
    const { base, best, progress } = search;
    const lower_bound = Math.max(best.lower_bound, progress?.lower_bound ?? 0);
    this.follow({ kind: "solve", solution: { ...best, lower_bound }, shortest: true }, base);
  }

  async teach(course: Course, base = this.session.timeline.peek()): Promise<void> {
    const lesson = await this.engine.teach(base.facelets, this.settings.scheme, course);
    if (base.start === this.session.timeline.peek().start) {
      this.follow({ kind: "learn", lesson, course }, base);
    }
  }

  /** Plans afresh from the cube as it is. */
  async replan(): Promise<void> {
    const plan = this.guide.peek()?.plan;
    if (plan?.kind === "learn") await this.teach(plan.course);
    else await this.solve(false);
  }

  /** Asks for the current lesson again, since it names the colours. */
  async retell(): Promise<void> {
    const guide = this.guide.peek();
    if (guide?.plan.kind === "learn") await this.teach(guide.plan.course, guide.base);
  }

  follow(plan: Plan, base: Timeline, practicing = !!this.guide.peek()?.practicing.peek()): void {
    const guide = new Guide(plan, base, this.session, this.settings);
    batch(() => {
      guide.practicing.value = plan.kind === "learn" && practicing;
      this.close();
      this.guide.value = guide;
    });
  }

  /** Ends the solution, the lesson or the search. */
  close(): void {
    this.abandonSearch();
    this.dropGuide();
  }

  private dropGuide(): void {
    this.guide.peek()?.close();
    this.guide.value = null;
  }

  private abandonSearch(): void {
    this.search.peek()?.controller.abort();
    this.search.value = null;
  }

  private watchDetour(): (() => void) | undefined {
    const guide = this.guide.value;
    this.review.value = null;
    if (guide?.plan.kind !== "learn" || !guide.astray) return undefined;
    let current = true;
    const { base, plan, made } = guide;
    this.engine.review(base.facelets, this.settings.scheme, plan.course, spell(made)).then(
      (review) => {
        if (current) this.review.value = review;
      },
      // The way back needs no server, and is offered without the tutor's word.
      () => {},
    );
    return () => {
      current = false;
    };
  }
}
