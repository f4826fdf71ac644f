/** Where a 3×3's solution is to end, and which faces it may turn. */

import { centerOf, FACES, type Face } from "../cube/geometry";
import type { SolveOptions } from "../engine/engine";

/** With nothing set, it is the solved cube by any turns. */
export interface Aim {
  /** The name of a step, such as `cross`. */
  goal?: string;
  /** The colour that a step is built on, or `all` for the best. Without one, it is the bottom. */
  on?: Face | "all";
  /** A pattern's name, moves or stickers. */
  to?: string;
  turns?: Face[];
}

export const endsElsewhere = ({ goal, to }: Aim) => goal !== undefined || to !== undefined;

export const isSameAim = (one: Aim, other: Aim) =>
  one.goal === other.goal &&
  one.on === other.on &&
  one.to === other.to &&
  one.turns?.join() === other.turns?.join();

/** The engine's options, for a cube as it is held. */
export function optionsFor({ goal, on, to, turns }: Aim, facelets: string): SolveOptions {
  const place = FACES.find((face) => facelets[centerOf(face, 3) ?? -1] === on) ?? on;
  return { goal: goal && place ? `${goal}:${place}` : goal, to, turns: turns?.join() };
}
