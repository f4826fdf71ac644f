/** How to hold a real cube so that a face is seen as the painter and the scanner expect it. */

import { BLANK, centerOf, type Face, isFace, NEIGHBORS, sizeOf } from "../../cube/geometry";
import type { Scheme } from "../../engine/engine";

/** The way to each face from the one before it in the tour. */
export function byMotion(face: Face, viewer: "you" | "the camera"): string {
  switch (face) {
    case "F":
      return `Hold the cube any way you like. The side that faces ${viewer} is the front.`;
    case "U":
      return `Turn on round to the front again, then tip the top towards ${viewer}.`;
    case "D":
      return `Go back to the front, then tip the bottom towards ${viewer}.`;
    default:
      return viewer === "you"
        ? "Turn the whole cube to the left, keeping the same side on top."
        : "Turn the whole cube a quarter turn, clockwise as seen from above.";
  }
}

/** The colour of a face's centre, if the cube has centres and this one is painted. */
export function centerColor(facelets: string, face: Face, scheme: Scheme) {
  const letter = facelets[centerOf(face, sizeOf(facelets)) ?? -1];
  return isFace(letter) ? scheme[letter] : undefined;
}

export function howToHold(facelets: string, face: Face, scheme: Scheme): string {
  const [facing, above] = [face, NEIGHBORS[face][0]].map((it) => centerColor(facelets, it, scheme));
  if (!facing || !above) {
    return facelets.includes(BLANK) ? byMotion(face, "you") : "Hold the cube as it is shown.";
  }
  return `Hold the cube with the ${facing.name} centre facing you and the ${above.name} centre on top.`;
}
