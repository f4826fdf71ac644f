/**
 * A real cube being entered, sticker by sticker.
 *
 * The draft holds only what the user gave. Forced stickers come from the engine and are worked out
 * again after every change, so a slip that is put right leaves nothing behind.
 */

import { batch, computed, effect, signal } from "@preact/signals";
import { BLANK, centerOf, FACES, type Face, sizeOf } from "../cube/geometry";
import type { Marks } from "../cube/looks";
import { type Engine, EngineError, type Scheme, type Verdict } from "../engine/engine";
import { messageOf, type Notices } from "./notices";
import type { Scanned } from "./scanner";
import type { Settings } from "./settings";

export type Brush = Face | typeof BLANK;

export interface Draft {
  facelets: string;
  /** The stickers that a scan was unsure of, until they are painted. */
  uncertain: number[];
  /** What was assumed in reading a pasted or scanned cube, until it is changed. */
  notes?: string[];
  /** The scan that it began as, from which a face can be retaken. */
  scan?: Scanned;
}

/** The order in which faces are entered: round the sides, then the top and the bottom. */
export const TOUR: readonly Face[] = ["F", "R", "B", "L", "U", "D"];

const RETRY_TIME = 1000;

export function blankDraft(size: number): Draft {
  const colors = Array.from({ length: 6 * size * size }, () => BLANK);
  for (const face of FACES) {
    const center = centerOf(face, size);
    if (center !== undefined) colors[center] = face;
  }
  return { facelets: colors.join(""), uncertain: [] };
}

export class Painter {
  /** At most one for each size, so that changing the size loses nothing. */
  readonly drafts = signal<Draft[]>([]);
  readonly brush = signal<Brush>("F");
  readonly face = signal<Face>("F");
  readonly draft = computed(() => {
    const size = this.size();
    return this.drafts.value.find(({ facelets }) => sizeOf(facelets) === size) ?? blankDraft(size);
  });

  /** Whether the draft has changed since the user last left the painter. */
  fresh = false;

  private readonly earlier = signal<Draft[]>([]);
  private readonly checked = signal<{ draft: string; verdict: Verdict } | null>(null);

  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
    private readonly notices: Notices,
    private readonly size: () => number,
  ) {}

  /** The engine's last word on a cube of this size. It trails the draft by a moment. */
  get verdict(): Verdict | null {
    const verdict = this.checked.value?.verdict;
    return verdict && sizeOf(verdict.facelets) === this.size() ? verdict : null;
  }

  /** Whether the draft, as it is now, is known to be a legal cube. */
  get ready(): boolean {
    return this.checked.value?.draft === this.draft.value.facelets && !!this.verdict?.valid;
  }

  /** The draft with its forced stickers. */
  get facelets(): string {
    const filled = this.verdict?.facelets;
    const given = this.checked.value?.draft;
    const forced = (index: number) => (given?.[index] === BLANK && filled?.[index]) || BLANK;
    return this.draft.value.facelets.replace(/\?/g, (_, index: number) => forced(index));
  }

  get marks(): Marks {
    const { facelets, uncertain } = this.draft.value;
    return {
      uncertain,
      faulty: this.verdict?.faults.flatMap((fault) => fault.stickers),
      forced: [...facelets].flatMap((color, index) => (color === BLANK ? [index] : [])),
    };
  }

  get canUndo(): boolean {
    return this.lastDraft() !== undefined;
  }

  /** How many stickers of a colour are still to be painted. It is negative if there are too many. */
  remaining(color: Face): number {
    return this.size() ** 2 - [...this.facelets].filter((other) => other === color).length;
  }

  paint(sticker: number, brush = this.brush.peek()): void {
    const { facelets, uncertain, scan } = this.draft.peek();
    this.enter({
      facelets: facelets.slice(0, sticker) + brush + facelets.slice(sticker + 1),
      uncertain: uncertain.filter((index) => index !== sticker),
      scan,
    });
  }

  /** Takes a repaired cube. Doubts about the stickers that it leaves alone still stand. */
  repair(repaired: string): void {
    const { facelets, uncertain, scan } = this.draft.peek();
    const untouched = (sticker: number) => facelets[sticker] === repaired[sticker];
    this.enter({ facelets: repaired, uncertain: uncertain.filter(untouched), scan });
  }

  enter(draft: Draft): void {
    batch(() => {
      this.earlier.value = [...this.earlier.peek(), this.draft.peek()];
      this.store(draft);
    });
  }

  undo(): void {
    const last = this.lastDraft();
    if (!last) return;
    batch(() => {
      this.earlier.value = this.earlier.peek().slice(0, this.earlier.peek().lastIndexOf(last));
      this.store(last);
    });
  }

  /** Has the draft checked whenever it changes, until the returned function is called. */
  watch(): () => void {
    return effect(() => {
      const controller = new AbortController();
      this.check(this.draft.value.facelets, this.settings.scheme, controller.signal);
      return () => controller.abort();
    });
  }

  /** A stopped server is asked again and again, since a finished cube has no next change. */
  private async check(draft: string, scheme: Scheme, stale: AbortSignal): Promise<void> {
    for (let failures = 0; !stale.aborted; failures++) {
      try {
        const verdict = await this.engine.check(draft, scheme);
        if (!stale.aborted) this.checked.value = { draft, verdict };
        if (failures > 0) this.notices.dismiss();
        return;
      } catch (error) {
        this.checked.value = null;
        if (failures === 0) this.notices.fail(messageOf(error));
        if (!(error instanceof EngineError && error.kind === "offline")) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_TIME));
      }
    }
  }

  private lastDraft(): Draft | undefined {
    return this.earlier.value.findLast(({ facelets }) => sizeOf(facelets) === this.size());
  }

  private store(draft: Draft): void {
    const others = this.drafts.peek().filter((it) => it.facelets.length !== draft.facelets.length);
    this.drafts.value = [...others, draft];
    this.fresh = draft.facelets !== blankDraft(this.size()).facelets;
  }
}
