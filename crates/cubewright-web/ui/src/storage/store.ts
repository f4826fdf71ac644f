/** The cubes, the settings and the tabs' places, as records. Each cube has one of its own. */

import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import type { Preferences as Chosen } from "../state/settings";
import { decodeCube, encodeCube } from "./cubeRecord";
import { quietly, type Records } from "./records";
import {
  CUBE,
  decode,
  encode,
  hasWork,
  PLACE,
  Place,
  Preferences,
  SETTINGS,
  StoredCube,
  VERSION,
} from "./saved";

/** In session storage, which is the tab's own. */
const OWN_PLACE = "cubewright.place";
const OWN_CUBE = "cubewright.cube";

export type Entry = v.InferOutput<typeof StoredCube> & { id: string };

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Store {
  readonly preferences: ReadonlySignal<Partial<Chosen>>;

  constructor(readonly records: Records) {
    const settings = this.watch(SETTINGS);
    this.preferences = computed(() => readPreferences(settings.value));
  }

  /** A record's text, whichever tab changes it. */
  watch(name: string): ReadonlySignal<string | undefined> {
    return computed(() => {
      this.records.changes.value;
      return this.records.get(name);
    });
  }

  /** Changes whenever any tab saves the cube. There is none for a cube that is not stored. */
  revision(id: string): string | undefined {
    return this.records.get(CUBE + id);
  }

  /** Throws an error that says why, if the cube cannot be read. */
  cube(id: string): Entry {
    const text = this.revision(id);
    if (text === undefined) throw new Error("that cube has been deleted");
    return { id, ...decodeCube(text) };
  }

  /** The latest first. Any that cannot be read is left as it is, perhaps for a newer version. */
  cubes(): Entry[] {
    return this.records
      .names()
      .filter((name) => name.startsWith(CUBE))
      .flatMap((name) => quietly(() => this.cube(name.slice(CUBE.length))) ?? [])
      .sort((a, b) => b.time - a.time);
  }

  saveCube({ id, ...stored }: Entry): void {
    this.records.set(CUBE + id, encodeCube(stored));
    if (hasWork(stored.cube)) this.records.protect?.();
  }

  deleteCube(id: string): void {
    this.records.set(CUBE + id, undefined);
  }

  /** Only what has changed is written, so one tab does not take back another's choices. */
  savePreferences(changes: Partial<Chosen>): void {
    const stored = readPreferences(this.records.get(SETTINGS));
    this.records.set(SETTINGS, encode({ ...stored, ...changes }));
  }

  /** This tab's place, and then that of the tab that was used last. */
  places(): Place[] {
    const texts = [quietly(() => sessionStorage.getItem(OWN_PLACE)), this.records.get(PLACE)];
    return texts.flatMap((text) => quietly(() => decode(Place, VERSION, text ?? "")) ?? []);
  }

  /** Other tabs cannot know of a tab that sleeps, so it keeps a cube that they might clear away. */
  savePlace(place: Place): void {
    const [text, entry] = [encode(place), quietly(() => this.cube(place.id))];
    quietly(() => {
      sessionStorage.setItem(OWN_PLACE, text);
      sessionStorage.setItem(OWN_CUBE, entry && !hasWork(entry.cube) ? encode(entry) : "");
    });
    if (entry && text !== this.records.get(PLACE)) this.records.set(PLACE, text);
  }

  /** Stores this tab's cube again, if it has been cleared away. */
  reclaimCube(): void {
    const Own = v.object({ ...StoredCube.entries, id: v.string() });
    const entry = quietly(() => decode(Own, VERSION, sessionStorage.getItem(OWN_CUBE) ?? ""));
    if (entry && !this.revision(entry.id)) this.saveCube(entry);
  }
}

const readPreferences = (text = "") =>
  quietly(() => decode(v.partial(Preferences), VERSION, text)) ?? {};
