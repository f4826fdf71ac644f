import { expect, test } from "vitest";
import { FACES, solved } from "../cube/geometry";
import type { Scheme } from "../engine/engine";
import { Cube, decode, newCube } from "../storage/saved";
import { readLink, writeLink } from "./link";

const scheme = Object.fromEntries(
  FACES.map((face, at) => [face, { name: `sea-grün ${at}`, letter: face, rgb: `#00000${at}` }]),
) as Scheme;

test("a link has only characters that survive a chat program, and reads back", () => {
  const link = { size: 2, start: solved(2), moves: "R' U2 F'", position: 2, scheme };
  for (const named of [[], [{ name: "western", scheme }]]) {
    const text = writeLink(link, named);
    expect(text).toMatch(/^#[\w=&%+-]+\w$/);
    expect(readLink(text, named)).toEqual(link);
  }
  expect(readLink("#v=1&size=4&moves=2-3Rw-_2U", []).moves).toBe("2-3Rw' 2U");
  for (const bad of ["", "v=2", "v=1&size=8", "v=1&state=U", "v=1&at=-1", "v=1&colors=a-b"]) {
    expect(() => readLink(`#${bad}`, []), bad).toThrow();
  }
});

test("what is saved loads again, and anything else is refused with its cause", () => {
  const stored = JSON.stringify({ version: 2, ...newCube(2) });
  const loading = (text: string) => () => decode(Cube, 2, text);
  expect(loading(stored)()).toEqual(newCube(2));
  expect(loading(stored.replace('"version":2', '"version":3'))).toThrow("another version");
  for (const damaged of ["", "null", stored.slice(1), stored.replace("UUUU", "UUU")]) {
    expect(loading(damaged), damaged).toThrow("damaged");
  }
});
