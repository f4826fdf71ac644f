/** The learner's attempts. Keeping one needs no engine, which only sums them up. */

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Engine } from "../engine/engine";
import type { Attempt, Penalty, Times } from "../engine/types";
import { byIdentity, inOrder, progressOf, readAttempts, TIMES } from "../storage/attempts";
import { takeIn } from "../storage/backup";
import { spareName } from "../storage/merge";
import { quietly } from "../storage/records";
import type { Store } from "../storage/store";
import { messageOf } from "./notices";

const SPARE = spareName(TIMES);

export class Logbook {
  /** Oldest first, by their identities. */
  readonly attempts: ReadonlySignal<Map<string, Attempt>>;
  /** What this tab has deleted, and can bring back. */
  readonly deleted = signal(new Map<string, Attempt>());
  readonly times = signal<Times[]>([]);
  /** Why earlier times are not shown, if they are not. */
  readonly problem: ReadonlySignal<string>;

  constructor(
    private readonly engine: Engine,
    private readonly store: Store,
  ) {
    const [main, spare] = [store.watch(TIMES), store.watch(SPARE)];
    this.problem = computed(() => {
      try {
        readAttempts(main.value);
        return "";
      } catch (error) {
        return `Your saved times cannot be read, and are left as they are. ${messageOf(error)} New times are kept apart.`;
      }
    });
    const text = computed(() => (this.problem.value ? spare : main).value);
    this.attempts = computed(() => byIdentity(quietly(() => readAttempts(text.value)) ?? []));
    this.takeBackSpare();
  }

  get progress() {
    return progressOf([...this.attempts.value.values()]);
  }

  /** The body of an effect that has the attempts summed up whenever they change. */
  sumUp(): () => void {
    let isCurrent = true;
    const show = (times: Times[]) => {
      if (isCurrent) this.times.value = times;
    };
    // Without the engine there are no figures, until the next change.
    this.engine.times(this.progress).then(show, () => show([]));
    return () => {
      isCurrent = false;
    };
  }

  /** Gives the attempt's identity. Its date alone keeps its place, so it gets a second of its own. */
  add(attempt: Attempt): string {
    this.change((attempts) => {
      const known = [...attempts.values(), ...this.deleted.peek().values()];
      const taken = new Set(known.map(({ at }) => at));
      let { at } = attempt;
      while (taken.has(at)) at++;
      return [...attempts.values(), { ...attempt, at }];
    });
    this.store.records.protect?.();
    return [...this.attempts.peek().keys()].at(-1) ?? "";
  }

  penalize(id: string, penalty: Penalty): void {
    this.change((attempts) =>
      [...attempts].map(([other, attempt]) => (other === id ? { ...attempt, penalty } : attempt)),
    );
  }

  delete(id: string): void {
    const attempt = this.attempts.peek().get(id);
    if (attempt) this.deleted.value = new Map(this.deleted.peek()).set(id, attempt);
    this.change((attempts) => [...attempts].flatMap(([other, kept]) => (other === id ? [] : kept)));
  }

  bringBack(id: string): void {
    const attempt = this.deleted.peek().get(id);
    if (attempt) this.change((attempts) => inOrder(attempts.set(id, attempt).values()));
    this.deleted.value = new Map([...this.deleted.peek()].filter(([other]) => other !== id));
  }

  /** Starts from what is stored at this moment, of which this tab may not have heard yet. */
  private change(edit: (attempts: Map<string, Attempt>) => Attempt[]): void {
    const { records } = this.store;
    const read = (name: string) => quietly(() => readAttempts(records.get(name)));
    const name = read(TIMES) ? TIMES : SPARE;
    records.set(name, JSON.stringify(progressOf(edit(byIdentity(read(name) ?? [])))));
  }

  /** Times that were kept apart join the others once those can be read. */
  private takeBackSpare(): void {
    const { records } = this.store;
    const spare = records.get(SPARE);
    if (this.problem.peek() || !spare || !quietly(() => readAttempts(spare))) return;
    takeIn(records, TIMES, spare);
    records.set(SPARE, undefined);
  }
}
