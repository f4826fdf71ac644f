/**
 * Where each sticker is in space, which is all that the page needs to draw a turn.
 *
 * The model is the library's: x points right, y up and z to the front, and a piece is two units
 * wide, so that every piece has whole coordinates on odd and even sizes alike.
 */

export const FACES = ["U", "R", "F", "D", "L", "B"] as const;
export type Face = (typeof FACES)[number];

export const SIZES = [2, 3, 4, 5, 6, 7];

/** Stands in a facelet string for a sticker with no colour yet. */
export const BLANK = "?";

export const FACE_NAMES: Record<Face, string> = {
  U: "Top",
  R: "Right",
  F: "Front",
  D: "Bottom",
  L: "Left",
  B: "Back",
};

export type Axis = 0 | 1 | 2;
export type Vector = readonly [number, number, number];

export const AXES: readonly Axis[] = [0, 1, 2];

export const NORMALS: Record<Face, Vector> = {
  U: [0, 1, 0],
  R: [1, 0, 0],
  F: [0, 0, 1],
  D: [0, -1, 0],
  L: [-1, 0, 0],
  B: [0, 0, -1],
};

/** The faces above, right of, below and left of each face, as a facelet string shows it. */
export const NEIGHBORS: Record<Face, readonly [Face, Face, Face, Face]> = {
  U: ["B", "R", "F", "L"],
  R: ["U", "B", "D", "F"],
  F: ["U", "R", "D", "L"],
  D: ["F", "R", "B", "L"],
  L: ["U", "F", "D", "B"],
  B: ["U", "L", "D", "R"],
};

export interface Place {
  face: Face;
  row: number;
  column: number;
  /** The middle of the piece that carries the sticker. */
  position: Vector;
}

/** Neighbouring layers: the pieces whose coordinate on `axis` is from `low` to `high`. */
export interface Slab {
  axis: Axis;
  low: number;
  high: number;
}

/** A slab turned by some quarter turns, anticlockwise for someone at the positive end of its axis. */
export interface Twist extends Slab {
  turns: number;
}

export const isFace = (letter: unknown): letter is Face => FACES.includes(letter as Face);

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = ([a, b, c]: Vector, [x, y, z]: Vector): Vector => [
  b * z - c * y,
  c * x - a * z,
  a * y - b * x,
];

export const contains = ({ axis, low, high }: Slab, position: Vector) =>
  low <= position[axis] && position[axis] <= high;

export const sizeOf = (stickers: { length: number }) => Math.sqrt(stickers.length / 6);

export const solved = (size: number) => FACES.map((face) => face.repeat(size * size)).join("");

export const stickersOf = (face: Face, size: number) =>
  Array.from({ length: size * size }, (_, index) => FACES.indexOf(face) * size * size + index);

/** The sticker in the middle of a face, on odd sizes. */
export const centerOf = (face: Face, size: number) =>
  size % 2 === 1 ? stickersOf(face, size)[(size * size - 1) / 2] : undefined;

/** The stickers of a neighbouring face that touch a face, in the order of its rows or columns. */
export function bordering(face: Face, neighbor: Face, size: number): number[] {
  const all = places(size);
  const across = (position: Vector) =>
    all.findIndex((it) => it.face === neighbor && String(it.position) === String(position));
  return all
    .filter((it) => it.face === face && dot(it.position, NORMALS[neighbor]) === size - 1)
    .map((it) => across(it.position));
}

export function isSolved(facelets: string): boolean {
  const area = facelets.length / 6;
  return [...facelets].every((color, index) => color === facelets[index - (index % area)]);
}

/** Every sticker's place, in the order of a facelet string. */
export function places(size: number): Place[] {
  const reach = size - 1;
  return FACES.flatMap((face) => {
    const [, right, down] = NEIGHBORS[face];
    return Array.from({ length: size * size }, (_, index) => {
      const [row, column] = [Math.floor(index / size), index % size];
      const along = (axis: Axis) =>
        NORMALS[face][axis] * reach +
        NORMALS[right][axis] * (2 * column - reach) +
        NORMALS[down][axis] * (2 * row - reach);
      return { face, row, column, position: [along(0), along(1), along(2)] as const };
    });
  });
}

function rotated([x, y, z]: Vector, axis: Axis, turns: number): Vector {
  if (turns % 4 === 0) return [x, y, z];
  const once: Vector = axis === 0 ? [x, -z, y] : axis === 1 ? [z, y, -x] : [-y, x, z];
  return rotated(once, axis, turns - 1);
}

/** A name that twists share if they have the same effect. */
export const effectOf = ({ axis, low, high, turns }: Twist) => [axis, low, high, turns & 3].join();

const permutations = new Map<string, number[]>();

/** For each place, the place to which a twist takes its sticker. */
function destinations(size: number, twist: Twist): number[] {
  const key = `${size}:${effectOf(twist)}`;
  const known = permutations.get(key);
  if (known) return known;
  const all = places(size);
  const indices = new Map(all.map(({ face, position }, i) => [`${position};${NORMALS[face]}`, i]));
  const derived = all.map(({ face, position }, index) => {
    const turns = contains(twist, position) ? twist.turns : 0;
    const turned = [position, NORMALS[face]].map((vector) => rotated(vector, twist.axis, turns));
    return indices.get(turned.join(";")) ?? index;
  });
  permutations.set(key, derived);
  return derived;
}

/** Where the stickers at some places are after some twists. */
export function follow(size: number, stickers: readonly number[], twists: readonly Twist[]) {
  return twists.reduce((current, twist) => {
    const to = destinations(size, twist);
    return current.map((index) => to[index] ?? index);
  }, stickers);
}

/** A facelet string after some twists. */
export function after(facelets: string, twists: readonly Twist[]): string {
  const everySticker = Array.from(facelets, (_, index) => index);
  const colors: string[] = [];
  follow(sizeOf(facelets), everySticker, twists).forEach((to, from) => {
    colors[to] = facelets.charAt(from);
  });
  return colors.join("");
}
