/**
 * "My cubes": the stored cubes, of which this tab has one in play.
 *
 * No cube is ever written over by another. A new cube gets a new entry, and a tab that finds its
 * cube changed by another tab goes on with a copy. Undo and redo carry on through the cubes that
 * this tab has had, where the moves run out.
 */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Move } from "../cube/moves";
import { type Cube, hasWork, isEmpty, type Place, unusedPainting } from "../storage/saved";
import { newId, type Store } from "../storage/store";
import type { Notices } from "./notices";
import type { Session } from "./session";
import type { Snapshots } from "./snapshots";

/** How many scrambles and patterns are kept with which nothing was done. */
const MOST_UNTOUCHED = 12;
const MOST_UNDOS = 50;

const COPIED = "Another tab has changed this cube, so this tab has a copy. Both are in My cubes.";

interface Arrival {
  /** Whether its moves are shown being made. */
  replay?: boolean;
  /** Takes from the cube in play what moves to the new one. If that is all, it leaves no entry. */
  handOver?: () => void;
}

export class MyCubes {
  readonly id = signal(newId());
  readonly earlier = signal<Place["earlier"]>([]);
  readonly later = signal<Place["later"]>([]);
  /** The revision of the cube in play when this tab last saved or loaded it. */
  readonly revision = signal<string | undefined>(undefined);

  /** The cube's saved form at that time. */
  private known: string;
  private loadedMoves: readonly Move[] = [];
  /** Loading a cube may wait for the engine, and what the user asks for next waits for that. */
  private queue = Promise.resolve();

  constructor(
    private readonly snapshots: Snapshots,
    private readonly session: Session,
    private readonly store: Store,
    private readonly notices: Notices,
  ) {
    this.known = JSON.stringify(snapshots.take());
    effect(() => {
      const cube = snapshots.take();
      if (JSON.stringify(cube) !== this.known) untracked(() => this.save(cube));
    });
    // Another tab may clear away the cube that this one shows.
    store.records.changes.subscribe(() => queueMicrotask(() => this.reclaim()));
    // A new move ends what could be redone, cubes as much as moves.
    computed(() => session.timeline.value.moves).subscribe((moves) => {
      if (moves !== this.loadedMoves) this.later.value = [];
    });
  }

  get canUndo(): boolean {
    return this.session.timeline.value.position > 0 || this.earlier.value.length > 0;
  }

  get canRedo(): boolean {
    const { position, moves } = this.session.timeline.value;
    return position < moves.length || this.later.value.length > 0;
  }

  /** Puts a new cube in play, and says where the old one went if the user had put work into it. */
  add(cube: Cube, { replay = false, handOver }: Arrival = {}): Promise<void> {
    return this.inTurn(async () => {
      const load = await this.snapshots.prepare(cube);
      batch(() => {
        handOver?.();
        const old = this.snapshots.take();
        const staysPut = handOver && isEmpty(old) && !this.isStale();
        if (!staysPut) this.putAside();
        this.put(staysPut ? this.id.peek() : newId(), () => load(replay));
        this.save(this.snapshots.take());
        if (!hasWork(old)) return;
        const back = this.earlier.peek().at(-1) ?? "";
        this.notices.inform("Your last cube is in My cubes.", () => this.open(back));
      });
      this.prune();
    });
  }

  open(id: string): Promise<void> {
    return this.inTurn(async () => {
      if (id !== this.id.peek()) await this.load(id, () => this.putAside());
    });
  }

  /** Takes up where a tab left off. */
  resume({ id, earlier, later }: Place): Promise<void> {
    return this.inTurn(() =>
      this.load(id, () => {
        this.earlier.value = earlier;
        this.later.value = later;
      }),
    );
  }

  /** A scramble or a pattern is one step, which leads back to the cube before it. */
  undo(): Promise<void> {
    return this.inTurn(async () => {
      const { position, setup } = this.session.timeline.peek();
      if (position !== 0 && position !== setup) return this.session.undo();
      const earlier = this.earlier.peek().filter((id) => this.store.revision(id));
      const id = earlier.pop();
      if (id === undefined) {
        this.earlier.value = [];
        return this.session.goTo(0);
      }
      await this.load(id, ({ history }) => {
        this.earlier.value = earlier;
        this.later.value = [...this.later.peek(), { id: this.stored(), from: history.position }];
      });
      this.notices.announce("The earlier cube is back.");
    });
  }

  redo(): Promise<void> {
    return this.inTurn(async () => {
      const { position, setup, moves } = this.session.timeline.peek();
      const later = this.later.peek().filter(({ id }) => this.store.revision(id));
      const next = later.pop();
      if (!next || (position !== next.from && position < moves.length)) {
        return this.session.goTo(position === 0 && setup > 0 ? setup : position + 1);
      }
      await this.load(next.id, () => {
        this.putAside();
        this.later.value = later;
      });
      this.notices.announce("The later cube is back.");
    });
  }

  private inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.queue.then(task);
    this.queue = done.catch(() => {});
    return done;
  }

  private async load(id: string, leave: (next: Cube) => void): Promise<void> {
    const [{ cube }, revision] = [this.store.cube(id), this.store.revision(id)];
    const load = await this.snapshots.prepare(cube);
    batch(() => {
      leave(cube);
      this.put(id, () => load(false));
      this.revision.value = revision;
    });
  }

  private put(id: string, load: () => void): void {
    this.notices.dismiss();
    load();
    this.id.value = id;
    this.loadedMoves = this.session.timeline.peek().moves;
    this.known = JSON.stringify(this.snapshots.take());
    this.revision.value = this.store.revision(id);
  }

  private putAside(): void {
    this.earlier.value = [...this.earlier.peek(), this.stored()].slice(-MOST_UNDOS);
    this.later.value = [];
  }

  /** The id of the cube in play, once it is sure to be in the store. */
  private stored(): string {
    const cube = this.snapshots.take();
    if (!this.store.revision(this.id.peek()) || JSON.stringify(cube) !== this.known)
      this.save(cube);
    return this.id.peek();
  }

  private reclaim(): void {
    if (this.revision.peek() && !this.store.revision(this.id.peek())) this.stored();
  }

  private isStale(): boolean {
    const revision = this.store.revision(this.id.peek());
    return revision !== undefined && revision !== this.revision.peek();
  }

  private save(cube: Cube): void {
    if (this.isStale()) {
      this.id.value = newId();
      this.notices.inform(COPIED);
    }
    const facelets = unusedPainting(cube) ?? this.session.facelets;
    this.store.saveCube({ id: this.id.peek(), time: Date.now(), facelets, cube });
    this.known = JSON.stringify(cube);
    this.revision.value = this.store.revision(this.id.peek());
  }

  private prune(): void {
    const isSpare = ({ id, cube }: { id: string; cube: Cube }) =>
      id !== this.id.peek() && !hasWork(cube);
    const spare = this.store.cubes().filter(isSpare).slice(MOST_UNTOUCHED);
    for (const { id } of spare) this.store.deleteCube(id);
  }
}
