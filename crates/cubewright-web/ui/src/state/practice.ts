/** The Practice tab: what is chosen, the drill under way, and how it went. */

import { batch, signal } from "@preact/signals";
import * as v from "valibot";
import type { CaseSet, Drill, Penalty } from "../engine/types";
import type { App } from "./app";
import { Logbook } from "./logbook";
import { decode, hasWork, newCube } from "./saved";
import { Stopwatch } from "./stopwatch";
import { quietly } from "./storage";

export const SOLVE = "solve";

const KEY = "cubewright.drills";
const VERSION = 1;
const Choices = v.object({
  set: v.string(),
  skipped: v.array(v.string()),
  inspection: v.boolean(),
});
type Choices = v.InferOutput<typeof Choices>;

const USUAL: Choices = { set: "first-corners", skipped: [], inspection: false };

export class Practice {
  readonly sets = signal<CaseSet[]>([]);
  readonly choices = signal<Choices>(
    quietly(() => decode(Choices, VERSION, localStorage.getItem(KEY) ?? "")) ?? USUAL,
  );
  readonly drill = signal<Drill | null>(null);
  /** The latest attempt, while it can still be changed. A case's answer is on show meanwhile. */
  readonly latest = signal<{ penalty: Penalty } | null>(null);
  readonly logbook: Logbook;
  readonly stopwatch = new Stopwatch(
    () => this.choices.peek().inspection && this.drill.peek()?.case === SOLVE,
    (time, inspection) => this.app.notices.attempt(() => this.finish(time, "none", inspection)),
  );

  /** The id of the drill's cube among My cubes. */
  private cube = "";
  private shown = 0;
  /** Whether the drill is still to be answered. */
  private isOpen = false;
  private readonly opened: Promise<void>;

  constructor(private readonly app: App) {
    this.logbook = new Logbook(app.engine);
    this.opened = this.logbook.open();
  }

  get set(): CaseSet | undefined {
    return this.sets.value.find(({ id }) => id === this.choices.value.set) ?? this.sets.value[0];
  }

  get cases(): string[] {
    const ids = this.set?.cases.map(({ id }) => id) ?? [];
    return ids.filter((id) => !this.choices.value.skipped.includes(id));
  }

  get isRevealed(): boolean {
    return this.latest.value !== null && this.drill.value?.case !== SOLVE;
  }

  async list(): Promise<void> {
    this.sets.value = await this.app.engine.sets(this.app.colors.usual);
  }

  choose(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.peek(), ...changes };
    const text = JSON.stringify({ version: VERSION, ...this.choices.peek() });
    quietly(() => localStorage.setItem(KEY, text));
  }

  /** Puts the next drill's cube in play. */
  async next(): Promise<void> {
    const { engine, colors, cubes, store, notices } = this.app;
    this.isOpen = false;
    await this.opened;
    const drill = await engine.drill(this.cases, await this.logbook.progress(), colors.usual);
    const [old, count] = [this.cube, drill.setup.split(" ").length];
    const wasInPlay = cubes.id.peek() === old;
    const size = Math.sqrt(drill.facelets.length / 6);
    this.cube = "";
    await cubes.add(newCube(size, { moves: drill.setup, position: count, setup: count }));
    // A drill's cube is worth keeping only if more was done with it than to answer.
    const last = quietly(() => store.cube(old).cube);
    if (last && !hasWork({ ...last, history: { ...last.history, moves: "" } })) {
      store.deleteCube(old);
      if (wasInPlay) notices.dismiss();
    }
    [this.cube, this.shown, this.isOpen] = [cubes.id.peek(), performance.now(), true];
    batch(() => {
      if (drill.case !== SOLVE) this.latest.value = null;
      this.drill.value = drill;
    });
  }

  stop(): void {
    this.stopwatch.cancel();
    this.drill.value = this.latest.value = null;
  }

  /** The body of an effect that asks whether the cube on the screen has reached the goal. */
  watch(): void {
    const { engine, session, cubes, colors, notices } = this.app;
    const [drill, { position, setup, facelets }] = [this.drill.value, session.timeline.value];
    // Undoing the scramble is no answer.
    if (!drill || cubes.id.value !== this.cube || setup === 0 || position <= setup) return;
    const time = Math.floor(performance.now() - this.shown);
    notices.attempt(async () => {
      const done = this.isOpen && (await engine.judge(drill.case, facelets, colors.usual));
      if (done && drill === this.drill.peek()) await this.finish(time, "none");
    });
  }

  giveUp(): Promise<void> {
    return this.finish(Math.floor(performance.now() - this.shown), "dnf");
  }

  async penalize(penalty: Penalty): Promise<void> {
    this.latest.value = { penalty };
    await this.logbook.change({ kind: "penalize", penalty });
  }

  async forget(): Promise<void> {
    this.latest.value = null;
    await this.logbook.change({ kind: "forget" });
  }

  /** After a whole solve the next scramble comes at once, as on any timer. */
  private async finish(millis: number, penalty: Penalty, inspection = 0): Promise<void> {
    const drill = this.drill.peek();
    if (!drill || !this.isOpen) return;
    this.isOpen = false;
    this.stopwatch.cancel();
    const attempt = { case: drill.case, millis, penalty, at: Math.floor(Date.now() / 1000) };
    await this.logbook.change({ kind: "record", attempt, inspection });
    const { attempts } = await this.logbook.progress();
    this.latest.value = { penalty: attempts.at(-1)?.penalty ?? penalty };
    const times = this.logbook.times.peek().find((it) => it.case === drill.case);
    this.app.notices.announce(`${drill.name}: ${times?.recent.at(-1)?.text}.`);
    if (drill.case === SOLVE) await this.next();
  }
}
