/** How to hold a real cube so that a face is seen as the painter expects it. */

import { withLikelyCenters } from "../../cube/centers";
import {
  BLANK,
  bordering,
  centerOf,
  type Face,
  isFace,
  NEIGHBORS,
  sizeOf,
  stickersOf,
} from "../../cube/geometry";
import type { Scheme } from "../../engine/engine";

/** The way to each face, which is true of a cube in any colours. */
function byMotion(face: Face): string {
  const turned = (how: string) =>
    `From the front, turn the whole cube ${how}, keeping the same side on top.`;
  return {
    F: "Hold the cube any way you like. The side that faces you is the front.",
    R: turned("once to the left"),
    B: turned("half-way round"),
    L: turned("once to the right"),
    U: "Go back to the front, then tip the top towards you.",
    D: "Go back to the front, then tip the bottom towards you.",
  }[face];
}

/**
 * The colour of a face's centre, if it is known. The front and the top are also known while they are
 * the usual ones, since the user is asked to hold the cube that way.
 */
function centerColor(facelets: string, face: Face, scheme: Scheme) {
  const on = (cube: string, face: Face) => cube[centerOf(face, sizeOf(cube)) ?? -1];
  const likely = withLikelyCenters(facelets);
  const isHeldAsAsked = on(likely, "F") === "F" && on(likely, "U") === "U";
  const letter = on(isHeldAsAsked && (face === "F" || face === "U") ? likely : facelets, face);
  return isFace(letter) ? scheme[letter] : undefined;
}

function byCenters(facelets: string, face: Face, scheme: Scheme): string | undefined {
  const [facing, above] = [face, NEIGHBORS[face][0]].map((it) => centerColor(facelets, it, scheme));
  if (!facing || !above || facing === above) return undefined;
  return `Hold the cube with the ${facing.name} centre facing you and the ${above.name} centre on top.`;
}

/** An even size has no centres to go by, but no two of its corners are alike. */
function byCorner(facelets: string, face: Face, scheme: Scheme): string | undefined {
  const size = sizeOf(facelets);
  const [above, right] = NEIGHBORS[face];
  const corner = [
    stickersOf(face, size)[size - 1],
    bordering(face, above, size).at(-1),
    bordering(face, right, size)[0],
  ].map((sticker) => facelets[sticker ?? -1]);
  if (new Set(corner.filter(isFace)).size < 3) return undefined;
  const [facing, top, side] = corner.filter(isFace).map((color) => scheme[color].name);
  return `Hold the ${facing}, ${top} and ${side} corner at the top right, with ${facing} facing you and ${top} on top.`;
}

export const howToHoldWhole = (facelets: string, scheme: Scheme, face: Face = "F") =>
  byCenters(facelets, face, scheme) ??
  byCorner(facelets, face, scheme) ??
  "Hold the cube as it is shown.";

export function howToHold(facelets: string, face: Face, scheme: Scheme): string {
  if (!facelets.includes(BLANK)) return howToHoldWhole(facelets, scheme, face);
  const isPainted = stickersOf(face, sizeOf(facelets)).every((at) => facelets[at] !== BLANK);
  // Once it is painted, the front is no longer any side that the user likes.
  if (face === "F" && isPainted) return howToHoldWhole(facelets, scheme);
  return byCenters(facelets, face, scheme) ?? byMotion(face);
}

/**
 * The colours to show along each side of a face: that of the neighbour's centre or, on an even size,
 * those of the neighbour's stickers that touch the face.
 */
export function sideColors(facelets: string, face: Face, scheme: Scheme) {
  const size = sizeOf(facelets);
  const colorOf = (letter?: string) => (isFace(letter) ? scheme[letter] : undefined);
  return NEIGHBORS[face].map((neighbor) =>
    size % 2 === 1
      ? [centerColor(facelets, neighbor, scheme)]
      : bordering(face, neighbor, size).map((at) => colorOf(facelets[at])),
  );
}
