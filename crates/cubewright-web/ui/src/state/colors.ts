/** The colours of the cube in play: its own if it came with any, and otherwise the user's. */

import { computed, effect, signal } from "@preact/signals";
import { FACES } from "../cube/geometry";
import type { Palette } from "../cube/looks";
import type { Engine, Scheme } from "../engine/engine";
import { type Settings, sameScheme, withKept } from "./settings";

export class Colors {
  /** The colours of a pasted, scanned or shared cube, where they are not the user's. */
  readonly own = signal<Scheme | null>(null);
  readonly palette = computed(() => this.inked(this.scheme));

  /** As text, so that a change of another setting is no change of colours. */
  private readonly written = computed(() => JSON.stringify(this.own.value ?? this.settings.scheme));
  private readonly current = computed<Scheme>(() => JSON.parse(this.written.value));
  /** The ink for each shade that the engine has been asked about. */
  private readonly inks = signal<Record<string, string>>({});

  constructor(
    private readonly engine: Engine,
    private readonly settings: Settings,
    private readonly named: Scheme[],
  ) {
    // Without an answer the writing is black, until the colours are next asked about.
    effect(() => void this.learnInks(this.scheme).catch(() => {}));
  }

  get scheme(): Scheme {
    return this.current.value;
  }

  /** The colours of a new cube. */
  get usual(): Scheme {
    return this.settings.scheme;
  }

  inked(scheme: Scheme): Palette {
    const entries = FACES.map((face) => {
      const color = scheme[face];
      return [face, { ...color, ink: this.inks.value[color.rgb] ?? "#000000" }];
    });
    return Object.fromEntries(entries);
  }

  /** Takes the colours of another cube. */
  load(scheme: Scheme | null): void {
    this.own.value = scheme && !sameScheme(scheme, this.settings.scheme) ? scheme : null;
  }

  /** Changes the cube's own colours if it has any, and otherwise the user's. */
  change(scheme: Scheme): void {
    if (this.own.peek()) this.load(scheme);
    else this.settings.update({ scheme });
  }

  /** Keeps some colours that are about to be replaced, unless they can be had by name. */
  keep(scheme: Scheme): void {
    if (this.named.some((it) => sameScheme(it, scheme))) return;
    this.settings.update({ keptSchemes: withKept([scheme, ...this.settings.value.keptSchemes]) });
  }

  /** Makes the cube's own colours the user's. */
  adopt(): void {
    this.keep(this.usual);
    this.settings.update({ scheme: this.scheme });
    this.own.value = null;
  }

  /** Fails if the colours are not a scheme. */
  async learnInks(scheme: Scheme): Promise<void> {
    const inks = await this.engine.inks(scheme);
    const learned = Object.fromEntries(FACES.map((face, at) => [scheme[face].rgb, inks[at]]));
    this.inks.value = { ...this.inks.peek(), ...(learned as Record<string, string>) };
  }
}
