/**
 * The cubes that others have replaced, each with its history and its solution or lesson. Undo and
 * redo carry on through them where the moves run out.
 */

import { batch, signal } from "@preact/signals";
import { isSolved } from "../cube/geometry";
import type { Timeline } from "../cube/timeline";
import type { Coach } from "./coach";
import type { Guide } from "./guide";
import type { Notices } from "./notices";
import type { Session } from "./session";

interface Shelved {
  timeline: Timeline;
  guide: Guide | null;
}

export class Shelf {
  private readonly earlier = signal<Shelved[]>([]);
  private readonly later = signal<Shelved[]>([]);
  /** Timelines as they were put in play. Any move or step makes another. */
  private readonly untouched = new WeakSet<Timeline>();

  constructor(
    private readonly session: Session,
    private readonly coach: Coach,
    private readonly notices: Notices,
  ) {}

  get canUndo(): boolean {
    return this.session.timeline.value.position > 0 || this.earlier.value.length > 0;
  }

  get canRedo(): boolean {
    const { position, moves } = this.session.timeline.value;
    return position < moves.length || this.later.value.length > 0;
  }

  /** Puts another cube in play, and offers the old one back if the user had put work into it. */
  replace(timeline: Timeline, replay = false): void {
    const old = this.current();
    const { start, moves } = old.timeline;
    const turned = moves.length > 0 && !this.untouched.has(old.timeline);
    this.untouched.add(timeline);
    batch(() => {
      this.earlier.value = [...this.earlier.peek(), old];
      this.later.value = [];
      this.put({ timeline, guide: null }, replay);
    });
    if (turned || old.guide || !isSolved(start)) {
      this.notices.inform("Your last cube was put aside.", () => this.goBack());
    }
  }

  undo(): void {
    const timeline = this.session.timeline.peek();
    const whole = timeline.position === 0 || this.untouched.has(timeline);
    if (whole && this.earlier.peek().length > 0) this.goBack();
    else this.session.undo();
  }

  redo(): void {
    const { position, moves } = this.session.timeline.peek();
    if (position < moves.length) this.session.redo();
    else this.exchange(this.later, this.earlier, "The later cube is back.");
  }

  private goBack(): void {
    this.exchange(this.earlier, this.later, "The earlier cube is back.");
  }

  private exchange(from: Shelf["earlier"], to: Shelf["earlier"], remark: string): void {
    const wanted = from.peek().at(-1);
    if (!wanted) return;
    batch(() => {
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), this.current()];
      this.put(wanted);
    });
    this.notices.announce(remark);
  }

  private current(): Shelved {
    return { timeline: this.session.timeline.peek(), guide: this.coach.guide.peek() };
  }

  private put({ timeline, guide }: Shelved, replay = false): void {
    this.notices.dismiss();
    this.coach.close();
    this.session.load(timeline, replay);
    if (guide) this.coach.follow(guide.plan, guide.base, guide.practicing.peek());
  }
}
