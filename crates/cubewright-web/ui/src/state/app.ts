/** The whole state of the page, and the actions that span its parts. It knows no view. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { BLANK, FACES, type Face, places, sizeOf } from "../cube/geometry";
import { looks, type Marks } from "../cube/looks";
import { type Move, MoveTable } from "../cube/moves";
import { Timeline } from "../cube/timeline";
import type { Engine, Entered, Scheme, Setup } from "../engine/engine";
import { Animator } from "./animator";
import { Coach } from "./coach";
import { draftOf } from "./corrections";
import { Notices } from "./notices";
import { Painter } from "./painter";
import { Scanner } from "./scanner";
import { Session } from "./session";
import { prefersReducedMotion, Settings } from "./settings";
import { Shelf } from "./shelf";
import type { Mode } from "./storage";
import { Viewpoint } from "./viewpoint";

export const sameScheme = (one: Scheme, other: Scheme) =>
  FACES.every((face) => one[face].rgb === other[face].rgb);

export class App {
  readonly mode = signal<Mode>("play");
  /** How many layers the buttons and keys turn together, on cubes that have a choice. */
  readonly depth = signal(1);
  /** Whether the browser lacks WebGL, so that the net stands in for the 3D cube. */
  readonly flat = signal(false);
  readonly notices = new Notices();
  readonly viewpoint = new Viewpoint(prefersReducedMotion);
  readonly settings: Settings;
  readonly session: Session;
  readonly painter: Painter;
  readonly scanner: Scanner;
  readonly coach: Coach;
  readonly shelf: Shelf;

  /** The guide, while its own mode is open. */
  readonly guide = computed(() => {
    const guide = this.coach.guide.value;
    return guide?.plan.kind === this.mode.value ? guide : null;
  });

  readonly marks = computed<Marks>(() =>
    this.painting ? this.painter.marks : (this.guide.value?.marks ?? {}),
  );

  /** The stickers on show. */
  readonly facelets = computed(() =>
    this.painting ? this.painter.facelets : this.session.animator.shown.value,
  );

  readonly looks = computed(() =>
    looks(this.facelets.value, this.marks.value, this.settings.scheme, this.settings.value.letters),
  );

  private readonly tables = new Map<number, MoveTable>();

  static async start(engine: Engine): Promise<App> {
    const [setup, moves] = await Promise.all([engine.setup(), engine.moves(3)]);
    return new App(engine, setup, new MoveTable(3, moves));
  }

  private constructor(
    readonly engine: Engine,
    readonly setup: Setup,
    table: MoveTable,
  ) {
    const { notices } = this;
    const settings = new Settings(setup.scheme);
    const animator = new Animator(() => (prefersReducedMotion() ? 0 : settings.turnTime));
    this.tables.set(table.size, table);
    this.settings = settings;
    this.session = new Session(new Timeline(table), animator, notices);
    this.painter = new Painter(engine, settings, notices, () => this.session.size);
    this.scanner = new Scanner(engine, settings, notices, async (scan) => {
      await this.suit(scan);
      this.painter.enter(draftOf(scan, this.painter.draft.peek()));
    });
    this.coach = new Coach(engine, this.session, settings, notices);
    this.shelf = new Shelf(this.session, this.coach, notices);
    computed(() => this.session.size).subscribe(() => {
      this.depth.value = 1;
    });
    effect(() => (this.painting ? untracked(() => this.painter.watch()) : undefined));
    effect(() => this.aimCamera());
  }

  get painting(): boolean {
    return this.mode.value === "paint";
  }

  /** The move to draw as an arrow. */
  get arrow(): Move | null {
    const guide = this.guide.value;
    const still = !this.session.animator.twist.value && !this.session.animator.busy.value;
    return (still && guide?.cue) || null;
  }

  /** What a link should hold: the cube on show, unless it has blanks. */
  get shared(): Timeline {
    const { facelets } = this.painter;
    const painted = this.painting && !facelets.includes(BLANK);
    return painted ? new Timeline(this.session.table, facelets) : this.session.timeline.value;
  }

  /** A cube that has just been entered comes along, but a mere look at the painter changes nothing. */
  switchTo(mode: Mode): void {
    const { painter } = this;
    this.guide.peek()?.pause();
    if (this.painting && mode !== "paint" && painter.fresh) {
      if (painter.ready) this.usePainted(mode);
      else
        this.notices.inform("The cube that you are entering is not ready. It waits under Paint.");
      painter.fresh = false;
    }
    this.mode.value = mode;
  }

  async tableFor(size: number): Promise<MoveTable> {
    const table = this.tables.get(size) ?? new MoveTable(size, await this.engine.moves(size));
    this.tables.set(size, table);
    return table;
  }

  async resize(size: number): Promise<void> {
    if (size !== this.session.size) this.shelf.replace(new Timeline(await this.tableFor(size)));
  }

  reset(): void {
    this.shelf.replace(new Timeline(this.session.table));
    this.notices.announce("The cube is reset.");
  }

  /** Makes some moves from a solved cube. */
  perform(moves: string, table = this.session.table): void {
    this.shelf.replace(new Timeline(table, undefined, table.sequence(moves)), true);
  }

  async scramble(): Promise<void> {
    const { table } = this.session;
    this.perform(await this.engine.scramble(table.size), table);
    this.notices.announce("The cube is scrambled.");
  }

  /** The move that a face's button or key makes. */
  faceMove(face: Face, amount: number): Move | undefined {
    return this.session.table.outer(face, this.depth.value, amount);
  }

  async recolor(scheme: Scheme): Promise<void> {
    this.settings.update({ scheme });
    await this.coach.retell();
  }

  paintFace(face: Face): void {
    this.painter.face.value = face;
    this.viewpoint.face(face);
  }

  /** Paints a sticker of the cube or the net, and brings its face to the painter's grid. */
  tap(sticker: number): void {
    if (!this.painting) return;
    batch(() => {
      this.painter.paint(sticker);
      this.painter.face.value = places(this.session.size)[sticker]?.face ?? "F";
    });
  }

  /** Puts a cube that is given as text in the painter. */
  async paste(text: string): Promise<void> {
    const cube = await this.engine.read(text, this.session.size, this.settings.scheme);
    await this.suit(cube);
    this.painter.enter({ facelets: cube.facelets, uncertain: [], notes: cube.notes });
  }

  /** Puts the painted cube in play. */
  usePainted(mode: Mode): void {
    batch(() => {
      this.shelf.replace(new Timeline(this.session.table, this.painter.facelets));
      this.painter.fresh = false;
      this.mode.value = mode;
    });
  }

  /** Takes the size and the colours of a pasted or scanned cube. */
  private async suit({ facelets, scheme }: Entered): Promise<void> {
    await this.resize(sizeOf(facelets));
    if (sameScheme(scheme, this.settings.scheme)) return;
    await this.recolor(scheme);
    this.notices.inform("The app’s colours were changed to match your cube.");
  }

  /** Turns the camera to each step's piece, and back home when the mode or the guide changes. */
  private aimCamera(): void {
    const view = this.guide.value?.view.value;
    if (this.painting) this.viewpoint.face(this.painter.face.peek());
    else if (view) this.viewpoint.glideTo(view);
    else this.viewpoint.reset();
  }
}
