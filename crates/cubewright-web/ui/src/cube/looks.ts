/** How each sticker looks. The 3D cube, the net and the painter all draw from this. */

import type { Scheme } from "../engine/engine";
import { isFace } from "./geometry";

/** The stickers that stand out, by the reason why. */
export interface Marks {
  /** They do not matter yet. */
  grayed?: readonly number[];
  /** The piece to watch. */
  target?: readonly number[];
  /** Where that piece is going. This marks a place, and stays put when a layer turns. */
  destination?: readonly number[];
  faulty?: readonly number[];
  uncertain?: readonly number[];
  /** Filled in because no other colour fits. */
  forced?: readonly number[];
}

export interface Look {
  color: string;
  /** A letter or sign on the sticker, or nothing. */
  glyph: string;
  ring: "none" | "solid" | "dashed";
}

// Both are dark, so that neither can be taken for white.
const GRAYED = "#565b66";
const UNPAINTED = "#474c58";

export function looks(facelets: string, marks: Marks, scheme: Scheme, letters: boolean): Look[] {
  return Array.from(facelets, (face, index) => {
    const is = (mark: keyof Marks) => marks[mark]?.includes(index) ?? false;
    if (!isFace(face)) return { color: UNPAINTED, glyph: "", ring: "none" };
    if (is("grayed") && !is("target")) return { color: GRAYED, glyph: "", ring: "none" };
    const sign = is("faulty") ? "!" : is("uncertain") ? "?" : is("forced") ? "•" : "";
    return {
      color: scheme[face].rgb,
      glyph: letters ? scheme[face].letter + sign : sign,
      ring: is("target") || is("faulty") ? "solid" : is("uncertain") ? "dashed" : "none",
    };
  });
}

/** The red, green and blue of `#rrggbb`, from 0 to 1. */
export function channels(color: string): [number, number, number] {
  const at = (start: number) => Number.parseInt(color.slice(start, start + 2), 16) / 255;
  return [at(1), at(3), at(5)];
}

/** Black or white, whichever is easier to read on a colour. */
export function inkOn(color: string): string {
  const [red, green, blue] = channels(color);
  const luminance = 0.2126 * red ** 2.2 + 0.7152 * green ** 2.2 + 0.0722 * blue ** 2.2;
  return luminance > 0.18 ? "#000000" : "#ffffff";
}
