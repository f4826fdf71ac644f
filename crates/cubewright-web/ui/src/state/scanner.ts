/** Collects the six faces of a cube from camera frames or photos. Only colours are kept. */

import { batch, signal } from "@preact/signals";
import { FACE_NAMES, FACES, type Face } from "../cube/geometry";
import { type Engine, EngineError, type Grid, type Scan } from "../engine/engine";
import { messageOf, type Notices } from "./notices";
import { TOUR } from "./painter";
import type { Settings } from "./settings";
import { Steadiness } from "./steadiness";

export type Source = "camera" | "photos";

/** A face, and what to call its picture in a message. */
type Capture = Grid & { name: string };

/** A scan, and the pictures that its placements refer to. */
export type Scanned = Scan & { pictures: Capture[] };

/** What the camera sees. */
export interface Sighting {
  grid: Grid;
  /** From 0 to 1, at which the face is captured. */
  steadiness: number;
  /** The captured face that this looks like. */
  seenAs: Face | undefined;
}

/** The face that a file's name stands for, as in `U.jpg` or `front.png`. */
function faceNamedBy(file: File): Face | undefined {
  const stem = file.name.replace(/\.[^.]*$/, "").toLowerCase();
  return FACES.find((face) => [face, FACE_NAMES[face]].some((it) => it.toLowerCase() === stem));
}

export class Scanner {
  readonly isOpen = signal(false);
  readonly source = signal<Source>("camera");
  readonly captures = signal<Partial<Record<Face, Capture>>>({});
  /** The face that the next picture is taken to show. */
  readonly wanted = signal<Face>("F");
  readonly sighting = signal<Sighting | null>(null);
  readonly problem = signal("");
  readonly working = signal(false);
  /** Whether the captures are those of a finished scan, of which one is being taken again. */
  readonly retaking = signal(false);

  private steadiness = new Steadiness();

  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
    private readonly notices: Notices,
    private readonly deliver: (scan: Scanned) => Promise<void>,
  ) {}

  /** Opens the scanner, with the faces of an unfinished scan still in it. */
  open(source: Source): void {
    batch(() => {
      if (this.retaking.peek()) this.startOver();
      this.use(source);
      this.isOpen.value = true;
    });
  }

  use(source: Source, reason = ""): void {
    this.source.value = source;
    this.problem.value = reason;
  }

  /** Opens the scanner at the picture that a face of a scan came from. */
  retake({ placements, pictures }: Scanned, face: Face): void {
    const photo = placements[FACES.indexOf(face)]?.photo;
    batch(() => {
      this.captures.value = Object.fromEntries(FACES.map((it, index) => [it, pictures[index]]));
      this.retaking.value = true;
      this.want(FACES[photo ?? -1] ?? face);
      this.isOpen.value = true;
    });
  }

  want(face: Face): void {
    this.steadiness = new Steadiness();
    this.wanted.value = face;
    this.problem.value = "";
  }

  startOver(): void {
    this.captures.value = {};
    this.retaking.value = false;
    this.want("F");
  }

  close(): void {
    this.isOpen.value = false;
    this.sighting.value = null;
  }

  /** Looks at a camera frame, and captures a new face that has been held still. */
  async look(frame: Blob): Promise<void> {
    const grid = await this.engine.findGrid(frame);
    const seenAs = grid ? await this.recognize(grid) : undefined;
    if (!this.isOpen.peek()) return;
    const steadiness = this.steadiness.observe(seenAs ? null : grid, performance.now());
    this.sighting.value = grid && { grid, steadiness, seenAs };
    if (grid && steadiness === 1) await this.capture(grid);
  }

  async capture(grid: Grid): Promise<void> {
    const face = this.wanted.peek();
    this.keep(face, { ...grid, name: `the ${FACE_NAMES[face].toLowerCase()} picture` });
    await this.resolveIfComplete();
  }

  async upload(files: readonly File[]): Promise<void> {
    const problems = files.length > TOUR.length ? ["Only the first six photos were read."] : [];
    this.working.value = true;
    for (const file of files.slice(0, TOUR.length)) {
      const face = (files.length > 1 && faceNamedBy(file)) || this.wanted.peek();
      try {
        const grid = await this.engine.findGrid(file);
        if (grid) this.keep(face, { ...grid, name: `“${file.name}”` });
        else problems.push(`${file.name}: No face of a 2×2 or 3×3 was found in this photo.`);
      } catch (error) {
        problems.push(`${file.name}: ${messageOf(error)}`);
      }
    }
    this.problem.value = problems.join("\n");
    if (problems.length === 0) await this.resolveIfComplete();
    this.working.value = false;
  }

  private async recognize(grid: Grid): Promise<Face | undefined> {
    const captures = this.captures.peek();
    const faces = FACES.filter((face) => captures[face] && face !== this.wanted.peek());
    if (faces.length === 0) return undefined;
    const others = faces.map((face) => captures[face]?.samples ?? []);
    return faces[(await this.engine.matchFace(grid.samples, others)) ?? -1];
  }

  private keep(face: Face, capture: Capture): void {
    const captures = { ...this.captures.peek(), [face]: capture };
    batch(() => {
      this.captures.value = captures;
      this.want(TOUR.find((other) => !captures[other]) ?? face);
    });
    this.notices.announce(`${FACE_NAMES[face]} face captured.`);
  }

  private async resolveIfComplete(): Promise<void> {
    const faces = FACES.flatMap((face) => this.captures.peek()[face] ?? []);
    if (faces.length < FACES.length) return;
    try {
      const samples = faces.map((grid) => grid.samples);
      const names = faces.map(({ name }) => name);
      const scan = await this.engine.resolveFaces(samples, names, this.settings.scheme);
      await this.deliver({ ...scan, pictures: faces });
      this.close();
      this.startOver();
    } catch (error) {
      const photo = error instanceof EngineError ? error.details.photos?.at(-1) : undefined;
      this.want(FACES[photo ?? -1] ?? this.wanted.peek());
      this.problem.value = messageOf(error);
    }
  }
}
