/** Scanning and finding one's place, where the host makes no difference. */

import { expect, test } from "vitest";
import { asHeld, faceletsAfter, useApp } from "./harness";
import {
  FAR,
  film,
  largeAndSideways,
  NEAR,
  photograph,
  prelude,
  type Stand,
  setCamera,
  TOUR,
  unplug,
} from "./studio";
import { link, type Visitor } from "./visitor";

const open = useApp();

const SCRAMBLE = "F2 U' R D2 B' L U2 F R' D B2 L' U F' R2 D'";

/** Square on to each face, in no usual order. */
const SIX: Stand[] = [
  [0, -88],
  [180, 3],
  [0, 88],
  [2, 3],
  [270, 3],
  [90, 3],
];

async function upload(user: Visitor, cube: string, stands: Stand[]): Promise<void> {
  const files: Record<string, Buffer> = {};
  for (const stand of stands)
    files[`IMG_${stand.join("_")}.jpg`] = await photograph(user.page, cube, stand);
  await user.page.locator("input[type=file]:enabled").waitFor();
  await user.upload(files);
}

/** A scanned cube may come back held any way. */
async function seesEntered(user: Visitor, moves: string): Promise<void> {
  await user.sees("This cube can be solved");
  asHeld(moves, await user.facelets());
}

test("with no camera, two photos do; a bad one is named, and a reload loses none", async () => {
  const user = await open({ prelude });
  const cube = faceletsAfter(SCRAMBLE);
  await setCamera(user.page, "denied");
  await user.click("Enter", "Camera");
  await user.sees("Permission to use the camera was refused");
  await user.upload({
    "wall.jpg": await photograph(user.page),
    "<b>.jpg": Buffer.from("not a picture"),
    "near.jpg": await photograph(user.page, cube, NEAR),
  });
  await user.sees(/wall\.jpg: No cube.*<b>\.jpg: This browser cannot open it/s);
  await user.sees("3 of 6 sides");

  await upload(user, faceletsAfter("R U F", 2), [FAR]);
  await user.sees(/IMG_222_-34\.jpg.*(size|2x2)/);
  await user.click(/^Take out IMG/);
  await expect.poll(() => user.button(/^Take out/).count()).toBe(1);
  await user.reload();
  await user.click("Photos");
  await user.sees("3 of 6 sides");
  await user.page.locator("input[type=file]:enabled").waitFor();
  await user.upload({
    "far.jpg": await largeAndSideways(user.page, await photograph(user.page, cube, FAR)),
  });
  await user.click("Continue");
  await seesEntered(user, SCRAMBLE);
});

test("a 4x4 is turned before a mirrored camera, which is unplugged half-way", async () => {
  const scramble = `Rw U Fw' Dw2 Lw ${SCRAMBLE} Bw Uw`;
  const user = await open({ prelude });
  await setCamera(user.page, "user");
  await film(user.page, faceletsAfter(scramble, 4), [NEAR]);
  await user.click("Enter", "Camera");
  await user.sees("3 of 6 sides");
  await user.sees("A 4×4");
  await expect.poll(() => user.page.locator(".mirrored .outline polygon").count()).toBe(3);
  await unplug(user.page);
  await user.sees("The camera was disconnected");

  await user.reload();
  await film(user.page, faceletsAfter(scramble, 4), TOUR);
  await user.click("Go on with your scan (3 sides so far)", "Continue");
  await seesEntered(user, scramble);
});

test("a sticker that cannot be made out is shown first, and must be confirmed", async () => {
  const user = await open({ prelude });
  const cube = faceletsAfter(SCRAMBLE);
  await user.click("Enter", "Photos");
  await upload(user, `${cube.slice(0, 45)}?${cube.slice(46)}`, SIX);
  await user.click("Check 1 unsure sticker");
  await user.sees(/Compare 1 sticker marked/);
  expect(await user.page.getByText("This cube can be solved").count()).toBe(0);
  await user.click("This face is right");
  await seesEntered(user, SCRAMBLE);
});

test("photos that fit two cubes are not taken for either until the user has chosen", async () => {
  const user = await open({ prelude });
  await user.click("Enter", "Photos");
  await upload(user, faceletsAfter("R2 U2 F2"), SIX);
  await user.sees("Which is your cube?");
  await user.click(/^Cube 2/, /^Check \d+ unsure/);
  await user.sees(/Compare \d+ stickers? marked/);
  expect(await user.page.getByText("This cube can be solved").count()).toBe(0);
});

test("one face asks for another, and a cube that is off the plan is scanned from there", async () => {
  const user = await open({ prelude, fragment: link("R U2 F' D") });
  await setCamera(user.page, "denied");
  await user.click("Solve", /^Short solution/, "I’m lost");
  await user.sees("Permission to use the camera was refused");
  const choosePhoto = () => user.page.getByRole("radio", { name: "Photo" }).check();
  await choosePhoto();
  const slipped = faceletsAfter("R U2 F' D D F");
  await upload(user, slipped, [[2, 3]]);
  await user.sees(/More than one place fits. Photograph the side .* too/);
  await upload(user, slipped, [[90, 3]]);
  await user.sees("At move 1 you turned the bottom face the wrong way");
  await user.click("Show me the way");
  await user.seesCube(slipped);

  const other = faceletsAfter(SCRAMBLE);
  await user.click("I’m lost");
  await upload(user, other, [NEAR]);
  await user.sees("Your place was not found");
  await user.click("Scan the rest of it");
  await user.sees("3 of 6 sides");
  await upload(user, other, [FAR]);
  await user.click("Continue");
  await seesEntered(user, SCRAMBLE);
});
