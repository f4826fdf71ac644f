/**
 * A link to a cube and its moves, such as `#v=1&size=3&moves=R_U_R-&at=2`. It is all in the
 * fragment, and spelled so that chat programs do not break it.
 */

import { SIZES, solved } from "../cube/geometry";
import { spell } from "../cube/moves";
import type { Timeline } from "../cube/timeline";

const VERSION = "1";

export interface Link {
  size: number;
  start: string;
  /** As written, for the engine to read. */
  moves: string;
  position: number | undefined;
}

export function writeLink({ table, start, moves, position }: Timeline): string {
  const fields = new URLSearchParams({ v: VERSION, size: String(table.size) });
  if (start !== solved(table.size)) fields.set("state", start);
  if (moves.length > 0) fields.set("moves", spell(moves).replaceAll(" ", "_").replaceAll("'", "-"));
  if (position < moves.length) fields.set("at", String(position));
  return `#${fields}`;
}

/** Throws an error that says what is wrong with the link. */
export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  if (!fields.has("v")) throw new Error("it is not a link to a cube");
  if (fields.get("v") !== VERSION) throw new Error("it is from another version of Cubewright");
  const size = Number(fields.get("size") ?? 3);
  if (!SIZES.includes(size)) throw new Error("its size is not a number from 2 to 7");
  const start = fields.get("state") ?? solved(size);
  if (!/^[URFDLB]*$/.test(start) || start.length !== 6 * size * size) {
    throw new Error(`its state is not ${6 * size * size} of the letters U R F D L B`);
  }
  const at = fields.get("at");
  if (at !== null && !/^\d+$/.test(at)) throw new Error("its place in the moves is not a number");
  // A hyphen before a digit is part of a range of layers, as in 2-3Rw.
  const moves = (fields.get("moves") ?? "").replace(/-(?!\d)/g, "'").replaceAll("_", " ");
  return { size, start, moves, position: at === null ? undefined : Number(at) };
}
