/** A real cube as far as the user has entered it, by hand, as text or from pictures. */

import { BLANK, type Face } from "../cube/geometry";

/** The order in which faces are entered: round the sides, then the top and the bottom. */
export const TOUR: readonly Face[] = ["F", "R", "B", "L", "U", "D"];

export interface Draft {
  /** Only what the user gave or confirmed. */
  facelets: string;
  /** The stickers that a scan was unsure of, until they are painted. */
  uncertain: number[];
  /** What was assumed in reading a pasted or scanned cube, until it is changed. */
  notes?: string[];
}

export const blankDraft = (size: number): Draft => ({
  facelets: BLANK.repeat(6 * size * size),
  uncertain: [],
});

export const isBlank = ({ facelets }: Pick<Draft, "facelets">) =>
  [...facelets].every((color) => color === BLANK);
