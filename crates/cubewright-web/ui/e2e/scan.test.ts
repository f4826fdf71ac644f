import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { faceletsAfter, launch, scratch, useApp } from "./harness";
import { photograph } from "./studio";
import type { Visitor } from "./visitor";

const open = useApp();

const SCRAMBLE = "F2 U' R D2 B' L U2 F R' D B2 L' U F' R2 D'";
/** Chromium plays a file of JPEGs at 30 frames a second, round and round. */
const FRAMES_A_FACE = 75;

async function upload(user: Visitor, files: Record<string, Buffer>): Promise<void> {
  const named = Object.entries(files).map(([name, buffer]) => ({
    name,
    buffer,
    mimeType: "image/jpeg",
  }));
  await user.page.locator("input[type=file]").setInputFiles(named);
}

test("the camera outlines each face, captures it unasked, and fills the painter", async () => {
  const cube = faceletsAfter(SCRAMBLE);
  const { page } = await open();
  const frames: Buffer[] = [];
  for (const face of "FRBLUD") {
    frames.push(...Array(FRAMES_A_FACE).fill(await photograph(page, cube, face)));
  }
  const film = join(scratch, "cube.mjpeg");
  writeFileSync(film, Buffer.concat(frames));
  const browser = await launch([
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    `--use-file-for-fake-video-capture=${film}`,
  ]);
  onTestFinished(() => browser.close());

  const user = await open({ browser });
  await user.click("Paint", "Camera");
  await user.page.locator(".outline").waitFor();
  await user.sees("Show the right face");
  await user.page.getByText("This cube can be solved").waitFor({ timeout: 90_000 });
  // On a slow machine a face may be missed until the film comes round, which turns the whole cube.
  const holds = ["", "x", "x2", "x'", "z", "z'"].flatMap((tip) =>
    ["", "y", "y2", "y'"].map((turn) => faceletsAfter(`${SCRAMBLE} ${tip} ${turn}`)),
  );
  expect(holds).toContain(await user.facelets());
});

test("with no camera, photos are asked for; a bad one is named and any can be retaken", async () => {
  const user = await open({
    prelude: () => {
      navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException("", "NotAllowedError"));
    },
  });
  const cube = faceletsAfter(SCRAMBLE);
  const shot = (face?: string) => photograph(user.page, cube, face);
  await user.click("Paint", "Camera");
  await user.sees("Permission to use the camera was refused");

  await upload(user, { "wall.jpg": await shot(), "<b>.jpg": Buffer.from("not a picture") });
  await user.sees(/wall\.jpg: No face.*<b>\.jpg: /s);

  const files: Record<string, Buffer> = {};
  for (const face of "URFDLB") files[`${face}.jpg`] = await shot(face === "B" ? "L" : face);
  await upload(user, files);
  await user.sees("“L.jpg” and “B.jpg” show the same face");
  await user.click(/^Back: captured/);
  await upload(user, { "again.jpg": await shot("B") });
  await user.sees("This cube can be solved");
  await user.seesCube(cube);

  // A sticker is painted over on each of two faces, and one of those faces is taken again.
  await user.click(/^Blue/, /^Row 1, column 1/, "Next face", /^Row 2, column 2/, "Previous face");
  expect([cube[18], (await user.facelets())[18]]).toEqual([expect.not.stringMatching("B"), "B"]);
  await user.click("Retake this face");
  await upload(user, { "front.jpg": await shot("F") });
  await user.seesCube(`${cube.slice(0, 13)}B${cube.slice(14)}`);
});

test("photos of a 2x2 change the size", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE, 2);
  const files: Record<string, Buffer> = {};
  for (const face of "FRBLUD") files[`photo ${face}.jpg`] = await photograph(user.page, cube, face);
  await user.click("Paint", "Photos");
  await upload(user, files);
  await user.seesCube(cube);
});

test("a sticker that cannot be made out is marked as uncertain until it is painted", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  const worn = `${cube.slice(0, 18)}?${cube.slice(19)}`;
  const files: Record<string, Buffer> = {};
  for (const face of "URFDLB") files[`${face}.jpg`] = await photograph(user.page, worn, face);
  await user.click("Paint", "Photos");
  await upload(user, files);
  await user.sees("The scan was unsure");
  await user.click(/^Row 1, column 1: .*uncertain/);
  await user.button(/^Row 1, column 1: green(, at fault)?$/).waitFor();
});
