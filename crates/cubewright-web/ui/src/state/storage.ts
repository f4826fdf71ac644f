/** What survives a reload, in the browser's local storage. */

import * as v from "valibot";
import { FACES, SIZES, sizeOf } from "../cube/geometry";
import { METHODS } from "../engine/engine";
import { SPEEDS, THEMES } from "./settings";

const KEY = "cubewright";
const VERSION = 1;

export const MODES = ["play", "paint", "solve", "learn"] as const;
export type Mode = (typeof MODES)[number];

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const facelets = (letters: RegExp) =>
  v.pipe(
    v.string(),
    v.regex(letters),
    v.check((text) => SIZES.includes(sizeOf(text))),
  );

const Color = v.object({
  name: v.string(),
  letter: v.string(),
  rgb: v.pipe(v.string(), v.regex(/^#[0-9a-f]{6}$/)),
});

const Course = v.object({
  method: v.picklist(METHODS),
  first: v.picklist([...FACES, "auto", "best"]),
});

/** A solution is kept whole, since it may have taken minutes. A lesson is asked for again. */
const Guide = v.variant("kind", [
  v.object({
    kind: v.literal("solve"),
    from: Count,
    shortest: v.boolean(),
    solution: v.object({
      solution: v.string(),
      length: Count,
      optimal: v.boolean(),
      lower_bound: Count,
    }),
  }),
  v.object({ kind: v.literal("learn"), from: Count, course: Course, practicing: v.boolean() }),
]);

const Saved = v.object({
  mode: v.picklist(MODES),
  cube: v.object({ start: facelets(/^[URFDLB]*$/), moves: v.string(), position: Count }),
  drafts: v.array(v.object({ facelets: facelets(/^[URFDLB?]*$/), uncertain: v.array(Count) })),
  guide: v.nullable(Guide),
  preferences: v.object({
    theme: v.picklist(THEMES),
    speed: v.picklist(SPEEDS),
    letters: v.boolean(),
    rearView: v.boolean(),
    net: v.boolean(),
    scheme: v.nullable(v.object(v.entriesFromList(FACES, Color))),
    first: Course.entries.first,
  }),
});

export type Saved = v.InferOutput<typeof Saved>;

/** Throws an error that says why, if there is something saved that cannot be used. */
export function load(storage: Pick<Storage, "getItem">): Saved | null {
  const text = storage.getItem(KEY);
  if (text === null) return null;
  const header = v.safeParse(
    v.pipe(v.string(), v.parseJson(), v.looseObject({ version: Count })),
    text,
  );
  if (header.success && header.output.version !== VERSION) {
    throw new Error("it is from another version of Cubewright");
  }
  const saved = v.safeParse(Saved, header.output);
  if (!saved.success) throw new Error("it is damaged");
  return saved.output;
}

export function save(storage: Pick<Storage, "setItem">, saved: Saved): void {
  storage.setItem(KEY, JSON.stringify({ version: VERSION, ...saved }));
}
