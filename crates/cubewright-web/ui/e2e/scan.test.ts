import { expect, test } from "vitest";
import { faceletsAfter, useApp } from "./harness";
import { largeAndSideways, photograph } from "./studio";

const open = useApp();

const SCRAMBLE = "F2 U' R D2 B' L U2 F R' D B2 L' U F' R2 D'";

test("with no camera, photos are asked for; a bad one is named and any can be retaken", async () => {
  const user = await open({
    prelude: () => {
      navigator.mediaDevices.getUserMedia = () =>
        Promise.reject(new DOMException("", "NotAllowedError"));
    },
  });
  const cube = faceletsAfter(SCRAMBLE);
  const shot = (face?: string) => photograph(user.page, cube, face);
  await user.click("Enter", "Camera");
  await user.sees("Permission to use the camera was refused");

  await user.upload({ "wall.jpg": await shot(), "<b>.jpg": Buffer.from("not a picture") });
  await user.sees(/wall\.jpg: No face.*<b>\.jpg: This browser cannot open it/s);

  const files: Record<string, Buffer> = {};
  for (const face of "URFDLB") files[`${face}.jpg`] = await shot(face === "B" ? "L" : face);
  await user.upload(files);
  await user.sees("“L.jpg” and “B.jpg” show the same face");
  await user.sees("Add a photo of the face that is still missing");
  await user.upload({ "twice.jpg": await shot("U") });
  await user.sees(/twice\.jpg.* show the same face/);
  await user.upload({ "again.jpg": await shot("B") });
  await user.sees("This cube can be solved");
  await user.seesCube(cube);

  // A sticker is painted over on each of two faces, and one of those faces is taken again.
  await user.click(/^Blue/, /^Row 1, column 1/, "Next face", /^Row 2, column 2/, "Previous face");
  expect([cube[18], (await user.facelets())[18]]).toEqual([expect.not.stringMatching("B"), "B"]);
  await user.reload();
  await user.click("Retake this face");
  await user.sees("Add a photo of the front face");
  await user.upload({ "front.jpg": await shot("F") });
  await user.seesCube(`${cube.slice(0, 13)}B${cube.slice(14)}`);
});

test("photos of a 2x2 change the size, though some faces look alike", async () => {
  const user = await open();
  const cube = faceletsAfter("R2 U2", 2);
  const files: Record<string, Buffer> = {};
  for (const face of "FRBLUD") files[`${face}.jpg`] = await photograph(user.page, cube, face);
  await user.click("Enter", "Photos");
  await user.upload(files);
  await user.seesCube(cube);
});

test("a sticker that cannot be made out is shown first, and must be painted or confirmed", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  const worn = `${cube.slice(0, 45)}?${cube.slice(46)}`;
  const files: Record<string, Buffer> = {};
  for (const face of "URFDLB") files[`${face}.jpg`] = await photograph(user.page, worn, face);
  await user.click("Enter", "Photos");
  await user.upload(files);
  await user.sees(/Compare 1 sticker marked/);
  expect(await user.page.getByText("This cube can be solved").count()).toBe(0);
  await user.click("This face is right");
  await user.sees("This cube can be solved");
  await user.click("Undo");
  await user.click(/^Row 1, column 1: .*uncertain/);
  await user.button(/^Row 1, column 1: green(, at fault)?$/).waitFor();
});

test("a batch can be chosen again, in any order and with one too many", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  const files: Record<string, Buffer> = {};
  for (const [at, face] of [..."DBUFLR"].entries()) {
    files[`IMG_${at + 1}.jpg`] = await photograph(user.page, cube, face);
  }
  await user.click("Enter", "Photos");
  await user.upload({ ...files, "IMG_3.jpg": await photograph(user.page, cube) });
  await user.sees("IMG_3.jpg: No face");
  await user.reload();
  await user.click("Photos");
  await expect.poll(() => user.button(/: captured/).count()).toBe(5);

  await user.upload({ "extra.jpg": await photograph(user.page, cube, "B"), ...files });
  await user.sees("This cube can be solved");
  await user.click("Next face", "Retake this face");
  await expect.poll(() => user.button(/^Right: /).getAttribute("aria-pressed")).toBe("true");
  await user.sees("Add a photo of the right face");
});

test("a large photo that is stored on its side is read upright", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  const files: Record<string, Buffer> = {};
  for (const face of "URFDLB") files[`${face}.jpg`] = await photograph(user.page, cube, face);
  await user.click("Enter", "Photos");
  await user.upload({
    ...files,
    "F.jpg": await largeAndSideways(user.page, await photograph(user.page, cube, "F")),
  });
  await user.seesCube(cube);
  expect(await user.page.getByText("How your cube was read").count()).toBe(0);
});

test("photos of a 7x7 change the size", async () => {
  const user = await open();
  const cube = faceletsAfter(`3Rw U Fw' 3Dw2 Lw ${SCRAMBLE} 3Fw Uw`, 7);
  const files: Record<string, Buffer> = {};
  for (const face of "URFDLB") files[`${face}.jpg`] = await photograph(user.page, cube, face);
  await user.click("Enter", "Photos");
  await user.upload(files);
  await user.sees("This cube can be solved");
  await user.seesCube(cube);
});

test("photos that fit two cubes are not taken for either until the user has chosen", async () => {
  const user = await open();
  const cube = faceletsAfter("R2 U2 F2");
  const files: Record<string, Buffer> = {};
  for (const [at, face] of [..."DBUFLR"].entries()) {
    files[`IMG_${at + 1}.jpg`] = await photograph(user.page, cube, face);
  }
  await user.click("Enter", "Photos");
  await user.upload(files);
  await user.sees("Which is your cube?");
  await user.click(/^Cube 2/);
  await user.sees(/Compare \d+ stickers? marked/);
  expect(await user.page.getByText("This cube can be solved").count()).toBe(0);
});
