/** Asks the engine for solutions and lessons, and keeps the guide that follows one. */

import { batch, effect, signal } from "@preact/signals";
import { spell } from "../cube/moves";
import type { Timeline } from "../cube/timeline";
import type { Course, Engine, Progress, Review } from "../engine/engine";
import { Guide, type Plan } from "./guide";
import { counted, type Notices } from "./notices";
import type { Session } from "./session";
import type { Settings } from "./settings";

export interface Search {
  shortest: boolean;
  progress: Progress;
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
    session.timeline.subscribe(() => this.abandonSearch());
  }

  async solve(shortest: boolean): Promise<void> {
    this.abandonSearch();
    const base = this.session.timeline.peek();
    const controller = new AbortController();
    const report = (progress: Progress) => {
      this.search.value = { shortest, progress, controller };
    };
    report({ lower_bound: 0, best: null, table: true });
    try {
      const solution = await (shortest
        ? this.engine.solveShortest(base.facelets, controller.signal, report)
        : this.engine.solve(base.facelets, controller.signal));
      this.follow({ kind: "solve", solution, shortest }, base);
      this.notices.announce(`Found a solution of ${counted(solution.length, "move")}.`);
    } catch (error) {
      if (!controller.signal.aborted) throw error;
    } finally {
      if (!controller.signal.aborted) this.search.value = null;
    }
  }

  /** Ends the search with the best solution that it has found. */
  stopSearch(): void {
    const search = this.search.peek();
    this.abandonSearch();
    if (!search?.progress.best) return;
    const { best, lower_bound } = search.progress;
    const plan: Plan = { kind: "solve", solution: { ...best, lower_bound }, shortest: true };
    this.follow(plan, this.session.timeline.peek());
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

  close(): void {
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
