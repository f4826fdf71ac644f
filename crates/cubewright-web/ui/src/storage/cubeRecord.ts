/** The text of a cube's record, in this version and the one before. */

import * as v from "valibot";
import { FACES } from "../cube/geometry";
import type { Grid } from "../engine/types";
import { quietly } from "./records";
import { Count, decode, type Shot, StoredCube } from "./saved";

const VERSION = 3;

type Stored = v.InferOutput<typeof StoredCube>;

const Picture = v.object({ name: v.string(), samples: v.array(v.tuple([Count, Count, Count])) });

/** Version 2 kept an unfinished scan as the samples of single faces, each taken square on. */
const Captures = v.object({
  cube: v.object({ captures: v.partial(v.object(v.entriesFromList(FACES, Picture))) }),
});

function shotOf({ name, samples }: v.InferOutput<typeof Picture>): Shot {
  const face: Grid = {
    size: Math.sqrt(samples.length),
    outline: [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ],
    samples,
    colors: "?".repeat(samples.length),
    uncertain: [...samples.keys()],
    spoilt: [],
  };
  return { name, view: { faces: [face] } };
}

export const encodeCube = (stored: Stored) => JSON.stringify({ version: VERSION, ...stored });

/** Throws an error that says why, if the text cannot be read. */
export function decodeCube(text: string): Stored {
  const older = quietly(() => decode(Captures, 2, text));
  if (!older) return decode(StoredCube, VERSION, text);
  const stored = decode(StoredCube, 2, text);
  const shots = FACES.flatMap((face) => older.cube.captures[face] ?? []).map(shotOf);
  if (shots.length > 0) stored.cube.scan = { shots, sides: shots.length };
  return stored;
}
