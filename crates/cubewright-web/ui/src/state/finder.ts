/** Brings the screen to the cube in the user's hands, from a look at it during a solution or a lesson. */

import { signal } from "@preact/signals";
import { BLANK, FACES, type Face } from "../cube/geometry";
import { spell } from "../cube/moves";
import { type Engine, EngineError, type Place, type View } from "../engine/engine";
import type { Colors } from "./colors";
import type { Guide } from "./guide";
import { messageOf } from "./notices";
import { viewIn } from "./photos";
import type { Session } from "./session";

export type Way = "camera" | "photos" | "taps";

export type Finding =
  | { kind: "found"; place: Place }
  /** Several cubes fit. `side` is the face in words, after pictures. */
  | { kind: "more"; face: Face; side?: string }
  /** No cube near the plan fits. */
  | { kind: "lost" }
  | { kind: "problem"; message: string };

/** Frames in a row that must agree, since one may catch a layer half turned or a sticker in glare. */
const FRAMES_NEEDED = { found: 2, more: 2, problem: 6, lost: 10 };
/** How many views are compared together. */
const MOST_VIEWS = 6;
/** While the cube is being solved, a view is of no use after so many frames. */
const FRAMES_FRESH = 25;

const lettersOf = ({ faces }: View) =>
  faces.map(({ colors, uncertain }) => `${colors} ${uncertain}`).join();

/** Whether a view shows only faces that a later one shows too, but for a few stickers. */
function isCoveredBy(view: View, later: View): boolean {
  const isAlike = (one: string, other: string) =>
    [...one].filter((letter, at) => letter === other[at]).length >= 0.75 * one.length;
  return view.faces.every(({ colors }) => later.faces.some((it) => isAlike(colors, it.colors)));
}

export class PlaceFinder {
  /** Whether "I'm lost" is open. */
  readonly isOpen = signal(false);
  readonly way = signal<Way>("camera");
  /** Whether the camera stays on, to follow the real cube. */
  readonly isFollowing = signal(false);
  readonly finding = signal<Finding | null>(null);
  readonly working = signal(false);

  private looks: { view: View; frame: number }[] = [];
  private frame = 0;
  /** The last frame's letters and what came of them, and for how many frames that has been so. */
  private last: { letters: string; finding: Finding; frames: number } | null = null;
  /** The moves by which the camera last placed the cube. */
  private made: string | null = null;
  /** Counts the fresh starts, so that a late answer changes nothing. */
  private round = 0;

  constructor(
    private readonly engine: Engine,
    private readonly session: Session,
    private readonly colors: Colors,
  ) {}

  /** What has been seen, for a scan to go on from. */
  get views(): View[] {
    return this.looks.map(({ view }) => view);
  }

  show(isOpen: boolean): void {
    this.reset();
    this.isOpen.value = isOpen;
  }

  follow(isFollowing: boolean): void {
    this.reset();
    this.isFollowing.value = isFollowing;
  }

  use(way: Way, message?: string): void {
    this.reset();
    this.way.value = way;
    if (message) this.finding.value = { kind: "problem", message };
  }

  /** What was seen is about one plan, and the camera is on only while there is one. */
  changePlan(hasPlan: boolean): void {
    if (!hasPlan) this.isOpen.value = this.isFollowing.value = false;
    // Finding the place can itself lead to a new plan, and must still be told of.
    if (!this.isOpen.peek() || this.finding.peek()?.kind !== "found") this.reset();
  }

  reset(): void {
    this.round++;
    [this.looks, this.last, this.made] = [[], null, null];
    this.finding.value = null;
    this.working.value = false;
  }

  /** Takes what a camera frame shows. */
  async see(guide: Guide, view: View | null): Promise<void> {
    const [{ round }, isOpen] = [this, this.isOpen.peek()];
    this.frame++;
    if (!isOpen) this.looks = this.looks.filter(({ frame }) => this.frame - frame < FRAMES_FRESH);
    if (!view) return;
    const [letters, { last }] = [lettersOf(view), this];
    this.remember(view);
    const finding = letters === last?.letters ? last.finding : await this.compare(guide);
    if (round !== this.round) return;
    const gist = (it?: Finding) => (it?.kind === "found" ? `at ${it.place.made}` : it?.kind);
    const frames = last && gist(last.finding) === gist(finding) ? last.frames + 1 : 1;
    this.last = { letters, finding, frames };
    if (frames < FRAMES_NEEDED[finding.kind]) return;
    if (isOpen) return this.conclude(guide, finding);
    this.finding.value = finding;
    if (finding.kind === "found") this.keepUp(guide, finding.place);
  }

  async upload(guide: Guide, files: readonly File[]): Promise<void> {
    if (this.working.peek() || files.length === 0) return;
    const { round } = this;
    this.working.value = true;
    let finding: Finding | undefined;
    for (const file of files.slice(0, MOST_VIEWS)) {
      try {
        const view = await viewIn(this.engine, file);
        if (round !== this.round) return;
        this.remember(view);
        finding = await this.compare(guide);
        if (finding.kind === "found") break;
      } catch (error) {
        finding ??= { kind: "problem", message: `${file.name}: ${messageOf(error)}` };
      }
    }
    if (round !== this.round) return;
    this.working.value = false;
    if (finding) this.conclude(guide, finding);
  }

  /** Takes the faces that have been tapped in. */
  async tapIn(guide: Guide, faces: Partial<Record<Face, string>>): Promise<Finding | null> {
    this.reset();
    const { round } = this;
    const finding = await this.ask(guide, { seen: withBlanks(faces, this.session.size) });
    if (round !== this.round) return null;
    this.conclude(guide, finding);
    return finding;
  }

  private remember(view: View): void {
    const others = this.looks.filter((it) => !isCoveredBy(it.view, view));
    this.looks = [...others, { view, frame: this.frame }].slice(-MOST_VIEWS);
  }

  /** An earlier view may be misread, or from before a turn. So the newest is also tried alone. */
  private async compare(guide: Guide): Promise<Finding> {
    const { views, round } = this;
    const alone = await this.ask(guide, { views: views.slice(-1) });
    if (alone.kind === "problem" && round === this.round) this.looks.pop();
    if (alone.kind !== "more" || views.length === 1) return alone;
    const together = await this.ask(guide, { views });
    if (together.kind !== "lost") return together;
    // Photos are all of one cube, but a camera has also seen the cube as it was.
    if (this.isOpen.peek() && this.way.peek() === "photos") return together;
    if (round === this.round) this.looks = this.looks.slice(-1);
    return alone;
  }

  private async ask(guide: Guide, look: { seen: string } | { views: View[] }): Promise<Finding> {
    try {
      const plan = spell(guide.route);
      const place = await this.engine.locate(guide.base.facelets, this.colors.scheme, {
        plan,
        ...look,
      });
      return { kind: "found", place };
    } catch (error) {
      const { face, side } = error instanceof EngineError ? error.details : {};
      if (face) return { kind: "more", face, side };
      if (error instanceof EngineError && error.kind === "lost") return { kind: "lost" };
      return { kind: "problem", message: messageOf(error) };
    }
  }

  private conclude(guide: Guide, finding: Finding): void {
    this.finding.value = finding;
    if (finding.kind === "found") this.session.jump(guide.after(finding.place.made));
  }

  /**
   * The screen moves only when the real cube has, so the user may look ahead. It never moves only to
   * turn the whole cube, since the camera cannot tell how that is held.
   */
  private keepUp(guide: Guide, { made }: Place): void {
    if (made === this.made) return;
    this.made = made;
    const there = guide.after(made);
    const way = this.session.timeline.peek().pathTo(there);
    if (guide.rotations(way).length === way.length) return;
    guide.pause();
    this.session.jump(there);
  }
}

/** A facelet string that has only some faces. */
export const withBlanks = (faces: Partial<Record<Face, string>>, size: number) =>
  FACES.map((face) => (faces[face] ?? "").padEnd(size * size, BLANK)).join("");
