/** A table of the 3x3's face turns, for tests that have no engine. */

import { FACES } from "./geometry";
import { MoveTable } from "./moves";

const SUFFIXES = ["", "2", "'"];

export const table = new MoveTable(
  3,
  FACES.flatMap((face) =>
    SUFFIXES.map((suffix, index) => ({
      name: face + suffix,
      inverse: face + SUFFIXES[2 - index],
      words: "",
      face,
      first: 1,
      last: 1,
      amount: index + 1,
    })),
  ),
);
