/** Collects views of a cube, from the camera or from photos, until they make a whole one. */

import { batch, signal } from "@preact/signals";
import { BLANK } from "../cube/geometry";
import {
  type Engine,
  EngineError,
  type Entered,
  type Scan,
  type Turned,
  type View,
} from "../engine/engine";
import type { Shot, Unfinished } from "../storage/saved";
import type { Colors } from "./colors";
import { counted, messageOf, type Notices } from "./notices";
import { viewIn } from "./photos";

export type Source = "camera" | "photos";

/** Puts a cube in the painter. It calls `handOver` as the cube that held the scan is left. */
type Deliver = (cube: Entered & { uncertain: number[] }, handOver: () => void) => Promise<void>;

/** Reading stops here, so that choosing a whole folder by mistake takes no age. */
const MOST_PHOTOS = 24;
/** Views in a row that fit nowhere, after which the cube may be another. */
const MOST_STRAYS = 6;
/** Views in a row that fit several cubes, after which more are unlikely to decide. */
const MOST_UNDECIDED = 20;
/** Joining a view takes longer than finding it, so of frames that look alike one in so many is joined. */
const REPEATS_A_JOIN = 4;

const UNFINISHED = "the scan was not finished, so check that each side lies as on your cube";

const nameless = (view: View): Shot => ({ view });
const known = ({ facelets }: Turned) => facelets.replaceAll(BLANK, "").length;

export class Scanner {
  readonly isOpen = signal(false);
  readonly source = signal<Source>("camera");
  /** What is saved of a scan that is under way. It changes only when more is known. */
  readonly unfinished = signal<Unfinished | undefined>(undefined);
  /** The cube so far. Its pose is the last that was seen. */
  readonly progress = signal<Turned | null>(null);
  /** Whether the camera has long shown a cube that does not match that one. */
  readonly isStray = signal(false);
  /** The cubes that the views fit, if there are several. */
  readonly candidates = signal<Scan[]>([]);
  readonly isChoosing = signal(false);
  /** The scan that has just been finished, while the user is told how to hold the cube. */
  readonly finished = signal<Scan | null>(null);
  readonly problem = signal("");
  readonly working = signal(false);

  private shots: Shot[] = [];
  /** The colours in the last frame, and how many frames before it had the same. */
  private seen: { letters: string; repeats: number } | null = null;
  private strays = 0;
  private undecided = 0;
  /** Counts the times that the work so far was dropped, so that a late answer changes nothing. */
  private round = 0;

  constructor(
    private readonly engine: Engine,
    private readonly colors: Colors,
    private readonly notices: Notices,
    private readonly deliver: Deliver,
  ) {}

  /** Opens the scanner, with the views of an unfinished scan still in it. */
  open(source = this.source.peek()): Promise<void> {
    batch(() => {
      this.use(source);
      this.isOpen.value = true;
    });
    return this.work(() => this.survey());
  }

  /** Opens the scanner on a new scan, which begins with these views. */
  goOnFrom(views: View[], source: Source): Promise<void> {
    this.startOver();
    this.shots = views.map(nameless);
    return this.open(source);
  }

  use(source: Source, reason = ""): void {
    this.source.value = source;
    this.problem.value = reason;
  }

  /** Takes the unfinished scan of another cube. */
  load(unfinished: Unfinished | undefined): void {
    this.round++;
    this.shots = unfinished?.shots ?? [];
    this.seen = null;
    this.strays = this.undecided = 0;
    batch(() => {
      this.unfinished.value = unfinished;
      this.progress.value = null;
      this.candidates.value = [];
      this.problem.value = "";
      for (const flag of [this.isStray, this.isChoosing, this.working]) flag.value = false;
    });
  }

  startOver(): void {
    this.load(undefined);
  }

  close(): void {
    batch(() => {
      this.load(this.unfinished.peek());
      this.isOpen.value = false;
      this.finished.value = null;
    });
  }

  /** Takes what a camera frame shows. The scan ends by itself once the cube is known. */
  async see(view: View | null): Promise<void> {
    if (!view || !this.isOpen.peek() || this.working.peek()) return;
    const letters = String(view.faces.map(({ colors }) => colors).sort());
    this.seen = { letters, repeats: letters === this.seen?.letters ? this.seen.repeats + 1 : 0 };
    if (this.seen.repeats % REPEATS_A_JOIN !== 0) return;
    const { round } = this;
    const turned = await this.engine.turn(this.views, view, this.colors.usual);
    if (round !== this.round || this.working.peek()) return;
    this.shots = turned.kept.map(nameless);
    this.strays = turned.pose ? 0 : this.strays + 1;
    this.isStray.value = this.strays >= MOST_STRAYS;
    this.show(turned);
    this.undecided = turned.cubes.length > 1 ? this.undecided + 1 : 0;
    this.candidates.value = this.undecided > 0 ? turned.cubes : [];
    // Whoever has left the choice to go on turning is not stopped for it again.
    const isOver = turned.cubes.length === 1 || this.undecided === MOST_UNDECIDED;
    if (isOver) await this.work(() => this.offer(turned.cubes));
  }

  /** One photo at a time, since a large one takes much of a phone's memory while it is decoded. */
  upload(files: readonly File[]): Promise<void> {
    return this.work(async () => {
      const [{ round }, remarks] = [this, [] as string[]];
      const room = Math.max(0, MOST_PHOTOS - this.shots.length);
      if (files.length > room)
        remarks.push(
          `A scan holds up to ${MOST_PHOTOS} pictures, so ${counted(files.length - room, "photo")} had to be left out.`,
        );
      for (const file of files.slice(0, room)) {
        const view = await viewIn(this.engine, file).catch((error) => {
          remarks.push(`${file.name}: ${messageOf(error)}`);
        });
        if (round !== this.round) return;
        const isNew = (shot: Shot) => JSON.stringify(shot.view) !== JSON.stringify(view);
        if (view && this.shots.every(isNew))
          this.shots = [...this.shots, { view, name: file.name }];
      }
      this.problem.value = remarks.join("\n");
      await this.survey(remarks);
    });
  }

  /** Takes out a photo that is wrong. */
  remove(shot: Shot): Promise<void> {
    return this.work(() => {
      this.shots = this.shots.filter((it) => it !== shot);
      this.problem.value = "";
      return this.survey();
    });
  }

  /** Takes one of the candidates. */
  choose(scan: Scan): Promise<void> {
    return this.work(() => this.offer([scan]));
  }

  /** Leaves the stickers that are still missing to be painted. */
  finishByHand(): Promise<void> {
    return this.work(async () => {
      const progress = this.progress.peek();
      if (progress)
        await this.deliver({ ...progress, uncertain: [], notes: [UNFINISHED] }, () =>
          this.startOver(),
        );
      this.close();
    });
  }

  private get views(): View[] {
    return this.shots.map(({ view }) => view);
  }

  /** Shows what the views so far amount to, which photos may have made a whole cube. */
  private async survey(remarks: string[] = []): Promise<void> {
    const { round, views, shots } = this;
    if (views.length === 0) {
      this.unfinished.value = undefined;
      this.progress.value = null;
      return;
    }
    const turned = await this.engine.turn(views, null, this.colors.usual);
    if (round !== this.round) return;
    this.show(turned, true);
    if (shots.every(({ name }) => !name)) return this.offer(turned.cubes);
    const names = shots.map(({ name }) => (name ? `“${name}”` : "a camera picture"));
    const resolve = async (pick: number) => {
      const scan = await this.engine.resolveViews(views, names, this.colors.usual, pick);
      return { ...scan, notes: [...remarks, ...scan.notes] };
    };
    try {
      const scans = [await resolve(1)];
      while (scans.length < (scans[0]?.choices ?? 0)) scans.push(await resolve(scans.length + 1));
      if (round === this.round) await this.offer(scans);
    } catch (error) {
      if (!(error instanceof EngineError && error.kind === "unseen-side")) throw error;
      if (round === this.round) this.progress.value = { ...turned, hint: messageOf(error) };
    }
  }

  private show(turned: Turned, mustSave = false): void {
    const [before, { sides }] = [this.progress.peek(), turned];
    batch(() => {
      this.progress.value = { ...turned, pose: turned.pose ?? before?.pose ?? null };
      if (mustSave || !before || sides !== before.sides || known(turned) > known(before)) {
        this.unfinished.value = this.shots.length > 0 ? { shots: this.shots, sides } : undefined;
      }
    });
  }

  private async offer(scans: Scan[]): Promise<void> {
    const [scan, other] = scans;
    if (!scan || other) {
      this.candidates.value = scans;
      this.isChoosing.value = scans.length > 0;
      return;
    }
    await this.deliver(scan, () => {
      this.startOver();
      this.finished.value = this.isOpen.peek() ? scan : null;
    });
    this.notices.announce(`Your cube has been read. ${scan.hold}`);
  }

  private async work(task: () => Promise<void>): Promise<void> {
    if (this.working.peek()) return;
    const { round } = this;
    this.working.value = true;
    try {
      await task();
    } catch (error) {
      if (round !== this.round) return;
      this.problem.value = [this.problem.peek(), messageOf(error)].filter(Boolean).join("\n");
    } finally {
      if (round === this.round) this.working.value = false;
    }
  }
}
