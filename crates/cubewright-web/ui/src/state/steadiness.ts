/** Decides when a face has been held still in front of the camera for long enough to capture. */

import type { Grid } from "../engine/engine";

const HOLD_TIME = 700;
const FEWEST_FRAMES = 3;
/** How far a corner may wander, as a fraction of the picture. */
const DRIFT = 0.05;
/** How far a sticker's red, green or blue may stray, out of 255. */
const FLICKER = 40;

const within = (limit: number, some: number[], others: number[]) =>
  some.length === others.length &&
  some.every((value, index) => Math.abs(value - (others[index] ?? 0)) <= limit);

const alike = (one: Grid, other: Grid) =>
  within(DRIFT, one.outline.flat(), other.outline.flat()) &&
  within(FLICKER, one.samples.flat(), other.samples.flat());

export class Steadiness {
  private run: { first: Grid; since: number; frames: number } | null = null;

  /** Takes in a frame, and gives how near the face is to capture, from 0 to 1. */
  observe(grid: Grid | null, now: number): number {
    if (!grid) {
      this.run = null;
      return 0;
    }
    if (!this.run || !alike(this.run.first, grid))
      this.run = { first: grid, since: now, frames: 0 };
    this.run.frames++;
    return Math.min(1, (now - this.run.since) / HOLD_TIME, this.run.frames / FEWEST_FRAMES);
  }
}
