import { expect, test } from "vitest";
import { withLikelyCenters } from "../cube/centers";
import { solved } from "../cube/geometry";
import type { Grid, Rgb, Scan, Scheme } from "../engine/engine";
import { draftOf, type Picture } from "./draft";
import { assign } from "./photos";
import { Steadiness } from "./steadiness";

const picture = (name: string): Picture => ({
  name,
  samples: [0, 1, 2, 3].map((cell): Rgb => [cell, 0, 0]),
});

test("a face is captured only once it has been still for a while", () => {
  const grid = (x: number): Grid => ({
    size: 1,
    outline: [[x, 0]],
    samples: [[9, 9, 9]],
  });
  const last = (frames: (Grid | null)[]) => {
    const steadiness = new Steadiness();
    return frames.map((frame, index) => steadiness.observe(frame, 400 * index)).at(-1);
  };
  expect(last([grid(0), grid(0.01), grid(0.02)])).toBe(1);
  expect(last([grid(0), grid(0.04), grid(0.08)])).toBe(0);
  expect(last([grid(0), null, grid(0)])).toBe(0);
});

test("a correction follows its picture to another face and turn, unless that is retaken", () => {
  const first: Scan = {
    facelets: solved(2),
    scheme: {} as Scheme,
    notes: [],
    uncertain: [8, 9],
    mirrored: false,
    choices: 1,
    hold: "",
    placements: [0, 1, 2, 3, 4, 5].map((photo) => ({ photo, turns: 0 })) as Scan["placements"],
  };
  const pictures = [..."abcdef"].map(picture);
  const placements = first.placements
    .with(0, { photo: 1, turns: 0 })
    .with(1, { photo: 0, turns: 1 });
  const second = { ...first, placements } as Scan;
  const corrected = {
    ...draftOf(first, pictures),
    facelets: "DUUURRRRFFFFDDDDLLLLBBBL",
    uncertain: [9],
  };
  const draft = draftOf(second, pictures.with(5, picture("again")), corrected);
  expect(draft).toMatchObject({ facelets: "UUUURDRRFFFFDDDDLLLLBBBB", uncertain: [9] });
  expect(draft.scan?.pictures[1]?.samples.map(([cell]) => cell)).toEqual([2, 0, 3, 1]);
});

test("no photo of a batch takes another's face", () => {
  const photos = ["a.jpg", "front.jpg", "F.png"].map((name) => ({
    fileName: name,
    picture: picture(name),
  }));
  const { captures, leftOver } = assign(photos, { R: picture("old") }, "F");
  const names = Object.entries(captures).map(([face, { name }]) => `${face} ${name}`);
  expect([names.sort(), leftOver]).toEqual([["B a.jpg", "F front.jpg", "L F.png", "R old"], []]);
});

test("unpainted centres follow from the painted ones", () => {
  const centers = (painted: string) =>
    withLikelyCenters([...painted].map((center) => `????${center}????`).join("")).replaceAll(
      "?",
      "",
    );
  expect(centers("??????")).toBe("URFDLB");
  expect(centers("??R???")).toBe("UBRDFL");
  expect(centers("?RF??D")).toBe("URFBLD");
});
