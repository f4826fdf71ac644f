/**
 * A real cube being entered, sticker by sticker.
 *
 * The draft holds only what the user gave. The stickers that the engine fills in are right only if
 * the real cube is legal and was entered without a slip, so they are suggestions: they are worked
 * out again after every change, and join the draft when the user confirms their face.
 */

import { batch, computed, effect, signal } from "@preact/signals";
import { withLikelyCenters } from "../cube/centers";
import { BLANK, centerOf, type Face, places, sizeOf, stickersOf } from "../cube/geometry";
import type { Marks } from "../cube/looks";
import { type Engine, EngineError, type Scheme, type Verdict } from "../engine/engine";
import type { Colors } from "./colors";
import { blankDraft, type Draft, isBlank, TOUR } from "./draft";
import { messageOf, type Notices } from "./notices";

export type Brush = Face | typeof BLANK;

const RETRY_TIME = 1000;
const MOST_UNDOS = 100;

const isPassing = (error: unknown) =>
  error instanceof EngineError && ["offline", "crashed", "busy"].includes(error.kind);

export class Painter {
  /** The drafts that Undo goes back through, and last the present one. */
  readonly drafts = signal<Draft[]>([]);
  /** The drafts that Redo brings back, the next last. */
  readonly undone = signal<Draft[]>([]);
  /** Whether the draft has changed since the user last left the painter. */
  readonly fresh = signal(false);
  readonly brush = signal<Brush>("F");
  readonly face = signal<Face>("F");
  readonly draft = computed(() => this.drafts.value.at(-1) ?? blankDraft(this.size()));

  private readonly checked = signal<{ draft: string; verdict: Verdict } | null>(null);

  constructor(
    private readonly engine: Engine,
    private readonly colors: Colors,
    private readonly notices: Notices,
    private readonly size: () => number,
  ) {}

  /** The engine's last word on a cube of this size. It trails the draft by a moment. */
  get verdict(): Verdict | null {
    const verdict = this.checked.value?.verdict;
    return verdict && sizeOf(verdict.facelets) === this.size() ? verdict : null;
  }

  /** Whether the verdict is on the draft as it is. */
  get isChecked(): boolean {
    return this.checked.value?.draft === this.draft.value.facelets;
  }

  /** Whether the user has given or confirmed every sticker, and the draft is known to be legal. */
  get ready(): boolean {
    const { facelets, uncertain } = this.draft.value;
    return (
      this.isChecked && !!this.verdict?.valid && !facelets.includes(BLANK) && !uncertain.length
    );
  }

  /** A scan or a paste is where its cube begins, and no step to take back. */
  get canUndo(): boolean {
    const drafts = this.drafts.value;
    return drafts.length > (drafts[0]?.notes ? 1 : 0);
  }

  /** The faces that have a sticker of which a scan was unsure, in the order of the tour. */
  get doubted(): Face[] {
    const { uncertain } = this.draft.value;
    return TOUR.filter((face) =>
      stickersOf(face, this.size()).some((at) => uncertain.includes(at)),
    );
  }

  /** The draft with the stickers that no other colour fits. */
  get deduced(): string {
    const filled = this.verdict?.facelets;
    const given = this.checked.value?.draft;
    const forced = (index: number) => (given?.[index] === BLANK && filled?.[index]) || BLANK;
    return this.draft.value.facelets.replace(/\?/g, (_, index: number) => forced(index));
  }

  /** The draft with every suggestion. */
  get facelets(): string {
    return withLikelyCenters(this.deduced);
  }

  /** The faces that have a sticker which the user has not given, in the order of the tour. */
  get unconfirmed(): Face[] {
    const { facelets } = this.draft.value;
    return TOUR.filter((face) =>
      stickersOf(face, this.size()).some((at) => facelets[at] === BLANK),
    );
  }

  get marks(): Marks {
    const { facelets, uncertain } = this.draft.value;
    return {
      uncertain,
      faulty: this.verdict?.faults.flatMap((fault) => fault.stickers),
      suggested: [...facelets].flatMap((color, index) => (color === BLANK ? [index] : [])),
    };
  }

  /** How many stickers of a colour are still to be painted. It is negative if there are too many. */
  remaining(color: Face): number {
    return this.size() ** 2 - [...this.facelets].filter((other) => other === color).length;
  }

  /** Whoever paints all round a suggested centre has seen it, and so confirms it. */
  paint(sticker: number, brush = this.brush.peek()): void {
    const { facelets, uncertain } = this.draft.peek();
    const colors = [...facelets].with(sticker, brush);
    const face = places(this.size())[sticker]?.face ?? "F";
    const [blank, ...others] = stickersOf(face, this.size()).filter((at) => colors[at] === BLANK);
    const isCenter = blank !== undefined && blank === centerOf(face, this.size());
    if (isCenter && others.length === 0 && blank !== sticker) {
      colors[blank] = this.facelets.charAt(blank);
    }
    const doubts = uncertain.filter((index) => index !== sticker);
    this.enter({ facelets: colors.join(""), uncertain: doubts });
  }

  /** Takes the suggestions and the doubtful stickers on a face as the user's word. */
  confirm(face: Face): void {
    const draft = this.draft.peek();
    const [colors, shown] = [[...draft.facelets], this.facelets];
    const stickers = stickersOf(face, this.size());
    for (const at of stickers) colors[at] = shown.charAt(at);
    const uncertain = draft.uncertain.filter((at) => !stickers.includes(at));
    this.enter({ ...draft, facelets: colors.join(""), uncertain });
  }

  /** Takes a repaired cube. Doubts about the stickers that it leaves alone still stand. */
  repair(repaired: string): void {
    const { facelets, uncertain } = this.draft.peek();
    const untouched = (sticker: number) => facelets[sticker] === repaired[sticker];
    this.enter({ facelets: repaired, uncertain: uncertain.filter(untouched) });
  }

  clear(): void {
    if (!isBlank(this.draft.peek())) this.enter(blankDraft(this.size()));
  }

  enter(draft: Draft): void {
    const drafts = [...this.drafts.peek(), draft];
    // Past the limit, the oldest step is forgotten, unless it is the first or what Clear took away.
    const isSpare = (_: Draft, index: number) => index > 0 && !isBlank(drafts[index + 1] ?? draft);
    if (drafts.length > MOST_UNDOS) drafts.splice(Math.max(1, drafts.findIndex(isSpare)), 1);
    this.change(drafts, []);
  }

  undo(): void {
    const [drafts, undone] = [this.drafts.peek(), this.undone.peek()];
    if (this.canUndo) this.change(drafts.slice(0, -1), [...undone, ...drafts.slice(-1)]);
  }

  redo(): void {
    const [drafts, undone] = [this.drafts.peek(), this.undone.peek()];
    if (undone.length > 0) this.change([...drafts, ...undone.slice(-1)], undone.slice(0, -1));
  }

  /** Takes the painting of another cube. */
  load(drafts: Draft[], fresh: boolean, undone: Draft[] = []): void {
    batch(() => {
      if (drafts.at(-1)?.facelets !== this.checked.peek()?.draft) this.checked.value = null;
      this.face.value = "F";
      this.drafts.value = drafts;
      this.undone.value = undone;
      this.fresh.value = fresh;
    });
  }

  /** Has the draft checked whenever it changes, until the returned function is called. */
  watch(): () => void {
    return effect(() => {
      const controller = new AbortController();
      this.check(this.draft.value.facelets, this.colors.scheme, controller.signal);
      return () => controller.abort();
    });
  }

  /** An engine that is away is asked again and again, since a finished cube has no next change. */
  private async check(draft: string, scheme: Scheme, stale: AbortSignal): Promise<void> {
    for (let failures = 0; !stale.aborted; failures++) {
      try {
        const verdict = await this.engine.check(draft, scheme);
        if (!stale.aborted) this.checked.value = { draft, verdict };
        if (failures > 0) this.notices.dismiss();
        return;
      } catch (error) {
        if (stale.aborted) return;
        this.checked.value = null;
        if (failures === 0) this.notices.fail(messageOf(error));
        if (!isPassing(error)) return;
        await new Promise((resolve) => setTimeout(resolve, RETRY_TIME));
      }
    }
  }

  private change(drafts: Draft[], undone: Draft[]): void {
    batch(() => {
      this.undone.value = undone;
      this.drafts.value = drafts;
      this.fresh.value = !isBlank(this.draft.peek());
    });
  }
}
