/** Carries what the user put right in one scan over to the next, in which a face was retaken. */

import { BLANK, sizeOf } from "../cube/geometry";
import type { Draft } from "./painter";
import type { Scanned } from "./scanner";

/** For each sticker, the very sample from which it was read, which scans of one picture share. */
function sources({ facelets, placements, pictures }: Scanned) {
  const size = sizeOf(facelets);
  const unturned = (cell: number, turns: number): number =>
    turns === 0
      ? cell
      : unturned((size - 1 - (cell % size)) * size + Math.floor(cell / size), turns - 1);
  return placements.flatMap(({ photo, turns }) =>
    Array.from(
      { length: size * size },
      (_, cell) => pictures[photo]?.samples[unturned(cell, turns)],
    ),
  );
}

/** The draft of a scan. A correction follows its picture, wherever the new scan places that. */
export function draftOf(scan: Scanned, before: Draft): Draft {
  const colors = [...scan.facelets];
  const uncertain = new Set(scan.uncertain);
  const old = before.scan;
  const samples = sources(scan);
  for (const [from, sample] of old ? sources(old).entries() : []) {
    const [color, to] = [before.facelets.charAt(from), samples.indexOf(sample)];
    const confirmed = old?.uncertain.includes(from) && !before.uncertain.includes(from);
    if (to < 0 || color === BLANK || (color === old?.facelets[from] && !confirmed)) continue;
    colors[to] = color;
    uncertain.delete(to);
  }
  return { facelets: colors.join(""), uncertain: [...uncertain], notes: scan.notes, scan };
}
