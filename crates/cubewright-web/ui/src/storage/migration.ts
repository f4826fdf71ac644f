/** Version 1 kept one snapshot of everything, under one key. This makes stored cubes of it. */

import * as v from "valibot";
import { BLANK, centerOf, FACES, sizeOf, stickersOf } from "../cube/geometry";
import { isBlank } from "../state/draft";
import { takeIn } from "./backup";
import { quietly } from "./records";
import {
  Count,
  Course,
  type Cube,
  Draft,
  decode,
  encode,
  Facelets,
  MODES,
  newCube,
  Preferences,
  SETTINGS,
  Solution,
  unusedPainting,
} from "./saved";
import { newId, type Store } from "./store";

const KEY = "cubewright";

const Snapshot = v.object({
  mode: v.picklist(MODES),
  cube: v.object({ start: Facelets, moves: v.string(), position: Count }),
  drafts: v.array(Draft),
  guide: v.nullable(
    v.variant("kind", [
      v.object({
        kind: v.literal("solve"),
        from: Count,
        shortest: v.boolean(),
        solution: Solution,
      }),
      v.object({ kind: v.literal("learn"), from: Count, course: Course, practicing: v.boolean() }),
    ]),
  ),
  preferences: Preferences,
});
type Snapshot = v.InferOutput<typeof Snapshot>;

/** Version 1 began a draft with the usual centres. On an untouched face that is not the user's word. */
function withoutAssumedCenters(draft: Snapshot["drafts"][number]) {
  const size = sizeOf(draft.facelets);
  const colors = [...draft.facelets];
  for (const face of FACES) {
    const [only, ...others] = stickersOf(face, size).filter((at) => colors[at] !== BLANK);
    const isCenter = only !== undefined && only === centerOf(face, size);
    if (isCenter && others.length === 0 && colors[only] === face) colors[only] = BLANK;
  }
  return { ...draft, facelets: colors.join("") };
}

/** The cube in play, and then one for each draft of another size. */
function cubesOf({ mode, cube, drafts, guide, preferences }: Snapshot): Cube[] {
  const main = newCube(sizeOf(cube.start), cube);
  const cubes = [main];
  if (guide) {
    const base = cube.moves.split(" ").slice(0, guide.from).join(" ");
    const start = { base, origin: guide.from };
    if (guide.kind === "solve") main.solution = { ...guide, ...start };
    else {
      // What version 1 called the beginner's method is the short one.
      const method = guide.course.method === "beginner" ? "beginner-short" : guide.course.method;
      const course = { ...guide.course, method };
      main.lesson = { ...guide, ...start, course, asked: { from: 0, count: 0 } };
    }
  }
  for (const draft of drafts.map(withoutAssumedCenters).filter((it) => !isBlank(it))) {
    const size = sizeOf(draft.facelets);
    const owner = size === sizeOf(cube.start) ? main : newCube(size);
    const fresh = owner !== main || (mode === "paint" && draft.facelets !== cube.start);
    owner.painting = { drafts: [draft], fresh };
    owner.scheme = preferences.scheme;
    if (owner !== main) cubes.push(owner);
  }
  return cubes;
}

/**
 * Throws an error that says why, if there is a snapshot that cannot be read. It is removed only once
 * all of it is stored anew.
 */
export function migrate(store: Store): void {
  const text = quietly(() => localStorage.getItem(KEY));
  if (!text) return;
  const snapshot = decode(Snapshot, 1, text);
  const [id] = cubesOf(snapshot).map((cube) => {
    const [id, facelets] = [newId(), unusedPainting(cube) ?? cube.history.start];
    store.saveCube({ id, time: Date.now(), facelets, cube });
    return id;
  });
  takeIn(store.records, SETTINGS, encode(snapshot.preferences));
  if (id) store.savePlace({ id, mode: snapshot.mode, face: "F", earlier: [], later: [] });
  if (!store.records.problem.peek()) localStorage.removeItem(KEY);
}
