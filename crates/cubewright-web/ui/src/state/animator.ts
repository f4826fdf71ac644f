/**
 * The cube as it is drawn, which trails the real one by a queue of turns.
 *
 * Every change names the cube that it must end in, and turns are animated only if they lead there,
 * so the drawing cannot drift from the state.
 */

import { batch, signal } from "@preact/signals";
import { after, type Twist } from "../cube/geometry";

interface Motion {
  twist: Twist;
  /** The quarter turns by which a drag has turned the layers already. */
  from: number;
}

/** With more turns than this waiting, watching them helps nobody. */
const LONGEST_QUEUE = 120;

export const easeInOut = (t: number) => t * t * (3 - 2 * t);
const easeOut = (t: number) => 1 - (1 - t) ** 3;

export class Animator {
  /** The stickers before the turn that is under way. */
  readonly shown = signal("");
  /** The layers that are part of the way round. */
  readonly twist = signal<Twist | null>(null);
  readonly busy = signal(false);

  private target = "";
  private queue: Motion[] = [];
  private held: Twist | null = null;
  private progress = 0;
  private ticking = false;

  /** `turnTime` gives the milliseconds that a quarter turn takes, or 0 for no animation. */
  constructor(private readonly turnTime: () => number) {}

  /** Ends at `target`, by way of some turns if they lead there. */
  show(target: string, via: readonly Twist[] = []): void {
    const fits = this.queue.length + via.length <= LONGEST_QUEUE;
    const animate = fits && this.turnTime() > 0 && after(this.target, via) === target;
    this.target = target;
    if (!animate) {
      this.finish();
      return;
    }
    this.queue.push(...via.map((twist) => this.motion(twist)));
    this.run();
  }

  /** Skips to the end of the queue. */
  finish(): void {
    this.queue = [];
    this.held = null;
    this.progress = 0;
    batch(() => {
      this.shown.value = this.target;
      this.twist.value = null;
      this.busy.value = false;
    });
  }

  /** Shows layers where a drag holds them. The next turn of those layers starts from there. */
  hold(twist: Twist): void {
    batch(() => {
      this.finish();
      this.held = twist;
      this.twist.value = twist;
    });
  }

  /** Lets held layers spring back. */
  release(): void {
    if (this.held) this.show(this.target, [{ ...this.held, turns: 0 }]);
  }

  private motion(twist: Twist): Motion {
    const { held } = this;
    this.held = null;
    if (held?.axis !== twist.axis || held.low !== twist.low || held.high !== twist.high) {
      return { twist, from: 0 };
    }
    const revolutions = Math.round((held.turns - twist.turns) / 4);
    return { twist: { ...twist, turns: twist.turns + 4 * revolutions }, from: held.turns };
  }

  private run(): void {
    if (this.queue.length === 0) return;
    this.busy.value = true;
    if (this.ticking) return;
    this.ticking = true;
    let last = performance.now();
    const tick = (now: number) => {
      batch(() => this.advance(Math.max(0, now - last)));
      last = now;
      this.ticking = this.queue.length > 0;
      if (this.ticking) requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }

  private advance(elapsed: number): void {
    const [motion] = this.queue;
    if (!motion) return;
    const { twist, from } = motion;
    const distance = 0.5 + 0.5 * Math.abs(twist.turns - from);
    const hurry = 1 + 0.5 * (this.queue.length - 1);
    const duration = Math.max(1, (this.turnTime() * distance) / hurry);
    this.progress += elapsed / duration;
    if (this.progress < 1) {
      const eased = (from === 0 ? easeInOut : easeOut)(this.progress);
      this.twist.value = { ...twist, turns: from + (twist.turns - from) * eased };
      return;
    }
    const spare = (this.progress - 1) * duration;
    this.progress = 0;
    this.queue.shift();
    this.shown.value = after(this.shown.value, [twist]);
    this.twist.value = null;
    this.busy.value = this.queue.length > 0;
    this.advance(spare);
  }
}
