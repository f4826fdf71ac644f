/**
 * Everything that the page asks of the library: notation, legality, solving, teaching and scanning.
 * The shapes are those of docs/api.md. A cube travels as a facelet string, in which a letter stands
 * for that face's colour in the scheme, and moves travel as text.
 */

import type { Face } from "../cube/geometry";

export interface Engine {
  setup(): Promise<Setup>;
  recolor(scheme: Scheme, face: Face, color: string): Promise<Scheme>;
  moves(size: number): Promise<MoveEntry[]>;
  /** Typed moves in plain notation. */
  parse(text: string, size: number): Promise<string>;
  scramble(size: number): Promise<string>;
  patterns(size: number): Promise<Pattern[]>;
  read(text: string, size: number, scheme: Scheme): Promise<Entered>;
  check(facelets: string, scheme: Scheme): Promise<Verdict>;
  solve(facelets: string, signal: AbortSignal): Promise<Solution>;
  solveShortest(
    facelets: string,
    signal: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<Solution>;
  teach(facelets: string, scheme: Scheme, course: Course): Promise<Lesson>;
  /** Judges all the moves made since the start of the lesson for the cube `facelets`. */
  review(facelets: string, scheme: Scheme, course: Course, moves: string): Promise<Review>;
  findGrid(picture: Blob): Promise<Grid | null>;
  /** Which of `others` is the same face as `face`, if any. */
  matchFace(face: Rgb[], others: Rgb[][]): Promise<number | null>;
  resolveFaces(faces: Rgb[][], names: string[], scheme: Scheme): Promise<Scan>;
}

/** A refusal by the engine, or the failure to reach it, which has the kind `offline`. */
export class EngineError extends Error {
  constructor(
    readonly kind: string,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message);
  }
}

export interface ErrorDetails {
  /** The start and end of the mistake in a text, in UTF-16 code units. */
  span?: [number, number];
  /** The photos to take again. */
  photos?: number[];
}

export interface Color {
  name: string;
  letter: string;
  rgb: string;
}

export type Scheme = Record<Face, Color>;

export interface Setup {
  /** The scheme in the user's settings file. */
  scheme: Scheme;
  schemes: { name: string; scheme: Scheme }[];
}

export interface MoveEntry {
  name: string;
  words: string;
  inverse: string;
  /** The layers that turn are `first` to `last`, counted from 1 at this face. */
  face: Face;
  first: number;
  last: number;
  /** Quarter turns clockwise, from 1 to 3. */
  amount: number;
}

export interface Pattern {
  name: string;
  moves: string;
  facelets: string;
}

/** A cube from outside, with the scheme asked for unless the cube has other colours. */
export interface Entered {
  facelets: string;
  scheme: Scheme;
  notes: string[];
}

export interface Scan extends Entered {
  uncertain: number[];
  /** For each face, the photo that shows it and the clockwise quarter turns that right it. */
  placements: { photo: number; turns: number }[];
}

export interface Verdict {
  /** The cube with its forced stickers filled in. */
  facelets: string;
  valid: boolean;
  faults: { kind: string; message: string; stickers: number[] }[];
  repairs: { description: string; facelets: string }[];
}

export interface Solution {
  solution: string;
  length: number;
  optimal: boolean;
  lower_bound: number;
}

export interface Progress {
  lower_bound: number;
  best: Solution | null;
  /** Whether the search has an optimal table, without which it proves only short solutions. */
  table: boolean;
}

export const METHODS = ["beginner", "cfop", "cfop-two-look"] as const;

export interface Course {
  method: (typeof METHODS)[number];
  /** The colour to start with. */
  first: Face | "auto" | "best";
}

export interface Lesson {
  stages: { id: string; title: string }[];
  steps: LessonStep[];
}

/** Its stickers are those of the cube before the step. */
export interface LessonStep {
  stage: string;
  title: string;
  moves: string;
  algorithm?: string;
  paragraphs: { topic: string; text: string }[];
  /** The piece, the idea and the moves. */
  hints: string[];
  pieces: { stickers: number[]; destination: number[] }[];
  ignored: number[];
}

export type Review =
  | { status: "astray"; message: string; undo_is_shorter: boolean }
  | { status: "on-track" | "solved" };

export type Rgb = [number, number, number];

export interface Grid {
  /** The corners, clockwise from the top left, as fractions of the picture's width and height. */
  outline: [number, number][];
  samples: Rgb[];
}
