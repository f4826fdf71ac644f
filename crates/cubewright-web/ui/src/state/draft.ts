/** A real cube as far as the user has entered it, by hand, as text or from pictures. */

import { BLANK, type Face, sizeOf } from "../cube/geometry";
import type { Rgb, Scan } from "../engine/engine";

/** The order in which faces are entered: round the sides, then the top and the bottom. */
export const TOUR: readonly Face[] = ["F", "R", "B", "L", "U", "D"];

/** The colours in a picture of one face, and what to call it in a message. */
export interface Picture {
  name: string;
  samples: Rgb[];
}

/** A scan as it was read, with the picture of each face upright and in its place. */
export interface Scanned {
  facelets: string;
  uncertain: number[];
  pictures: Picture[];
  /** Whether the camera mirrors. Then so do these pictures, like any that is taken again. */
  mirrored?: boolean;
}

export interface Draft {
  /** Only what the user gave or confirmed. */
  facelets: string;
  /** The stickers that a scan was unsure of, until they are painted. */
  uncertain: number[];
  /** What was assumed in reading a pasted or scanned cube, until it is changed. */
  notes?: string[];
  /** The scan that it began as, from which a face can be retaken. */
  scan?: Scanned;
}

export const blankDraft = (size: number): Draft => ({
  facelets: BLANK.repeat(6 * size * size),
  uncertain: [],
});

export const isBlank = ({ facelets }: Pick<Draft, "facelets">) =>
  [...facelets].every((color) => color === BLANK);

export const samePicture = (one?: Picture, other?: Picture) =>
  one?.name === other?.name && String(one?.samples) === String(other?.samples);

/** The cell of a face that a mirror shows in the place of another. */
const flipped = (cell: number, size: number) => cell + size - 1 - 2 * (cell % size);

/** For each sticker of a scan, the picture and the cell from which it was read. */
function sources({ facelets, placements, mirrored }: Scan): { photo: number; cell: number }[] {
  const size = sizeOf(facelets);
  const unturned = (cell: number, turns: number): number =>
    turns === 0
      ? cell
      : unturned((size - 1 - (cell % size)) * size + Math.floor(cell / size), turns - 1);
  return placements.flatMap(({ photo, turns }) =>
    Array.from({ length: size * size }, (_, cell) => ({
      photo,
      cell: mirrored ? flipped(unturned(cell, turns), size) : unturned(cell, turns),
    })),
  );
}

/**
 * The draft of a scan of some pictures. If they are those of the draft `before`, with some retaken,
 * each correction follows its picture to wherever the new scan places that.
 */
export function draftOf(scan: Scan, given: Picture[], before?: Draft): Draft {
  const area = scan.facelets.length / 6;
  const [size, origins] = [sizeOf(scan.facelets), sources(scan)];
  const pictures = scan.placements.map(({ photo }, face) => ({
    name: given[photo]?.name ?? "",
    samples: origins
      .slice(face * area, (face + 1) * area)
      .map(({ cell }): Rgb => given[photo]?.samples[cell] ?? [0, 0, 0])
      .map((sample, cell, upright) => (scan.mirrored && upright[flipped(cell, size)]) || sample),
  }));
  const colors = [...scan.facelets];
  const uncertain = new Set(scan.uncertain);
  origins.forEach(({ photo, cell }, to) => {
    if (!before?.scan || !samePicture(before.scan.pictures[photo], given[photo])) return;
    const from = photo * area + (before.scan.mirrored ? flipped(cell, size) : cell);
    const color = before.facelets.charAt(from);
    const confirmed = before.scan.uncertain.includes(from) && !before.uncertain.includes(from);
    if (color === BLANK || (color === before.scan.facelets[from] && !confirmed)) return;
    colors[to] = color;
    uncertain.delete(to);
  });
  return {
    facelets: colors.join(""),
    uncertain: [...uncertain],
    notes: scan.notes,
    scan: { facelets: scan.facelets, uncertain: scan.uncertain, pictures, mirrored: scan.mirrored },
  };
}
