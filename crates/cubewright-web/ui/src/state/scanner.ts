/** Collects the six faces of a cube from camera frames or photos. Only colours are kept. */

import { batch, computed, signal } from "@preact/signals";
import { FACE_NAMES, FACES, type Face } from "../cube/geometry";
import { type Engine, EngineError, type Grid, type Rgb, type Scan } from "../engine/engine";
import type { Colors } from "./colors";
import { type Picture, type Scanned, TOUR } from "./draft";
import { messageOf, type Notices } from "./notices";
import { assign, type Captures, type Photo, shrink } from "./photos";
import { Steadiness } from "./steadiness";

export type Source = "camera" | "photos";

/** Takes a finished scan, and the pictures that its placements refer to. */
type Deliver = (scan: Scan, pictures: Picture[], isRetake: boolean) => Promise<void>;

/** What the camera sees. */
export interface Sighting {
  grid: Grid;
  /** From 0 to 1, at which the face is captured. */
  steadiness: number;
  /** The captured face that this is taken for. */
  seenAs: Face | undefined;
  /** The size of the faces so far, if this one has another. */
  expectedSize: number | undefined;
}

/** Reading stops here, so that choosing a whole folder by mistake takes no age. */
const MOST_PHOTOS = 12;
/** Frames without the last captured face, after which the cube is taken to have been turned. */
const FRAMES_AWAY = 3;
const POCKET_AREA = 4;

export class Scanner {
  readonly isOpen = signal(false);
  readonly source = signal<Source>("camera");
  /** The faces of a scan that is not finished yet. */
  readonly unfinished = signal<Captures>({});
  /** The faces of a finished scan, while one of them is being taken again. */
  readonly retaken = signal<Captures | null>(null);
  readonly captures = computed(() => this.retaken.value ?? this.unfinished.value);
  /** The face that the next picture is taken to show. */
  readonly wanted = signal<Face>("F");
  /** Whether one face came twice, so that nobody knows which of the six is the missing one. */
  readonly lacksFace = signal(false);
  readonly sighting = signal<Sighting | null>(null);
  /** The cubes that the six faces fit, while the user is asked which is theirs. */
  readonly candidates = signal<Scan[]>([]);
  readonly problem = signal("");
  readonly working = signal(false);

  private steadiness = new Steadiness();
  private last: { face: Face; framesAway: number } | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly colors: Colors,
    private readonly notices: Notices,
    private readonly deliver: Deliver,
  ) {}

  get isComplete(): boolean {
    return FACES.every((face) => this.captures.value[face]);
  }

  /** Opens the scanner, with the faces of an unfinished scan still in it. */
  open(source = this.source.peek()): void {
    batch(() => {
      this.want(TOUR.find((face) => !this.captures.peek()[face]) ?? "F");
      this.use(source);
      this.isOpen.value = true;
    });
  }

  use(source: Source, reason = ""): void {
    this.source.value = source;
    this.sighting.value = null;
    this.problem.value = reason;
  }

  retake({ pictures }: Scanned, face: Face): void {
    batch(() => {
      this.retaken.value = Object.fromEntries(FACES.map((it, index) => [it, pictures[index]]));
      this.want(face);
      this.isOpen.value = true;
    });
  }

  want(face: Face): void {
    this.steadiness = new Steadiness();
    this.wanted.value = face;
    this.lacksFace.value = false;
    this.candidates.value = [];
    this.problem.value = "";
  }

  startOver(): void {
    this.retaken.value = null;
    this.unfinished.value = {};
    this.want("F");
  }

  close(): void {
    this.isOpen.value = false;
    this.candidates.value = [];
    this.retaken.value = null;
    this.sighting.value = null;
    this.last = null;
  }

  /** Looks at a camera frame, and captures a new face that has been held still. */
  async look(frame: Blob): Promise<void> {
    const grid = await this.engine.findGrid(frame);
    const seenAs = await this.recognize(grid);
    if (!this.isOpen.peek() || this.working.peek()) return;
    const expectedSize = grid ? this.sizeOtherThan(grid.size) : undefined;
    const isWanted = !seenAs && !expectedSize;
    const steadiness = this.steadiness.observe(isWanted ? grid : null, performance.now());
    this.sighting.value = grid && { grid, steadiness, seenAs, expectedSize };
    if (grid && steadiness === 1) await this.capture(grid);
  }

  async capture({ samples }: Grid): Promise<void> {
    const face = this.wanted.peek();
    const name = `the ${FACE_NAMES[face].toLowerCase()} picture`;
    this.last = { face, framesAway: 0 };
    this.keep({ ...this.captures.peek(), [face]: { name, samples } });
    this.notices.announce(`${FACE_NAMES[face]} face captured.`);
    await this.finish();
  }

  /** Six files or more are a whole cube, which takes the place of the faces so far. */
  async upload(files: readonly File[]): Promise<void> {
    if (this.working.peek()) return;
    this.working.value = true;
    const { photos, problems } = await this.read(files);
    this.working.value = false;
    const isWhole = files.length >= FACES.length;
    const { captures, leftOver } = isWhole
      ? assign(photos, {}, "F")
      : assign(photos, this.captures.peek(), this.wanted.peek());
    problems.push(...leftOver.map(({ fileName }) => `${fileName}: Left out, as one too many.`));
    if (photos.length > 0) this.keep(captures);
    this.problem.value = problems.join("\n");
    if (photos.length > 0) await this.finish();
  }

  /** Makes a cube of the faces, if all six are there. Any remarks on the photos go with it. */
  async finish(): Promise<void> {
    const { pictures } = this;
    if (pictures.length < FACES.length) return;
    const remarks = this.problem.peek().split("\n").filter(Boolean);
    const samples = pictures.map((picture) => picture.samples);
    const names = pictures.map((picture) => picture.name);
    const scheme = this.retaken.peek() ? this.colors.scheme : this.colors.usual;
    const resolve = async (pick: number) => {
      const scan = await this.engine.resolveFaces(samples, names, scheme, pick);
      return { ...scan, notes: [...remarks, ...scan.notes] };
    };
    await this.work(remarks, async () => {
      const scans = [await resolve(1)];
      while (scans.length < (scans[0]?.choices ?? 0)) scans.push(await resolve(scans.length + 1));
      if (scans.length > 1) this.candidates.value = scans;
      else if (scans[0]) await this.accept(scans[0]);
    });
  }

  /** Takes one of the candidates. */
  choose(scan: Scan): Promise<void> {
    return this.work([], () => this.accept(scan));
  }

  private get pictures(): Picture[] {
    return FACES.flatMap((face) => this.captures.peek()[face] ?? []);
  }

  private async accept(scan: Scan): Promise<void> {
    await this.deliver(scan, this.pictures, this.retaken.peek() !== null);
    this.close();
  }

  private async work(remarks: string[], task: () => Promise<void>): Promise<void> {
    if (this.working.peek()) return;
    this.working.value = true;
    try {
      await task();
    } catch (error) {
      if (error instanceof EngineError) this.askAgain(error);
      this.problem.value = [...remarks, messageOf(error)].join("\n");
    } finally {
      this.working.value = false;
    }
  }

  /** Asks for the last picture that is at fault. The second picture of one face gives up its place. */
  private askAgain({ kind, details: { photos = [] } }: EngineError): void {
    const faces = TOUR.filter((face) => photos.includes(FACES.indexOf(face)));
    const face = faces.includes(this.wanted.peek()) ? this.wanted.peek() : faces.at(-1);
    if (face && kind === "same-face") {
      const { [face]: _, ...others } = this.captures.peek();
      this.keep(others);
      this.lacksFace.value = true;
    } else this.want(face ?? this.wanted.peek());
  }

  /** One photo at a time, since a large one takes much of a phone's memory while it is decoded. */
  private async read(files: readonly File[]) {
    const photos: Photo[] = [];
    const problems = files.length > MOST_PHOTOS ? [`Only ${MOST_PHOTOS} photos were read.`] : [];
    const chosen = files.slice(0, MOST_PHOTOS);
    let spare = chosen.length - FACES.length;
    for (const file of chosen) {
      try {
        const grid = await this.engine.findGrid(await shrink(file));
        if (!grid) throw new Error("no face of a cube was found whole in this photo");
        const earlier = photos.map(({ picture }) => picture.samples);
        const twin = spare > 0 ? photos[await this.match(grid.samples, earlier)] : undefined;
        if (twin) throw new Error(`left out, as it shows the same face as ${twin.fileName}`);
        const picture = { name: `“${file.name}”`, samples: grid.samples };
        photos.push({ fileName: file.name, picture });
      } catch (error) {
        problems.push(`${file.name}: ${messageOf(error)}`);
        spare--;
      }
    }
    return { photos, problems };
  }

  /** Faces of a 2x2 can truly be alike, so there a face is a repeat only until the cube is turned. */
  private async recognize(grid: Grid | null): Promise<Face | undefined> {
    const { last } = this;
    const captures = this.captures.peek();
    const isInView = (face: Face) => face === last?.face && last.framesAway < FRAMES_AWAY;
    const faces = FACES.filter((face) => captures[face] && face !== this.wanted.peek()).filter(
      (face) => grid?.samples.length !== POCKET_AREA || isInView(face),
    );
    const others = faces.map((face) => captures[face]?.samples ?? []);
    const seenAs = grid ? faces[await this.match(grid.samples, others)] : undefined;
    if (last) last.framesAway = seenAs === last.face ? 0 : last.framesAway + 1;
    return seenAs;
  }

  /** Fingers that hide a row and a column make a face look like that of a smaller cube. */
  private sizeOtherThan(size: number): number | undefined {
    const kept = FACES.filter((face) => face !== this.wanted.peek());
    const pictures = kept.flatMap((face) => this.captures.peek()[face] ?? []);
    const sizes = pictures.map(({ samples }) => Math.sqrt(samples.length));
    return sizes.includes(size) ? undefined : sizes[0];
  }

  private async match(face: Rgb[], others: Rgb[][]): Promise<number> {
    return others.length === 0 ? -1 : ((await this.engine.matchFace(face, others)) ?? -1);
  }

  private keep(captures: Captures): void {
    batch(() => {
      if (this.retaken.peek()) this.retaken.value = captures;
      else this.unfinished.value = captures;
      this.sighting.value = null;
      this.want(TOUR.find((face) => !captures[face]) ?? this.wanted.peek());
    });
  }
}
