/** From a real cube to its lesson and back, by the camera alone. Pictures go their own way on each host. */

import { expect, test } from "vitest";
import { asHeld, faceletsAfter, PHONE, useApp } from "./harness";
import { FAR, film, isCameraOn, NEAR, prelude, TOUR } from "./studio";

const open = useApp();

const SCRAMBLE = "F2 U' R D2 B' L U2 F R' D B2 L' U F' R2 D'";

test("a cube is entered by turning it, is followed in its lesson, and is found after a slip", async () => {
  const user = await open({ ...PHONE, prelude });
  const { page } = user;
  await film(page, faceletsAfter(SCRAMBLE), TOUR);
  await user.click("Scan my cube");
  await user.sees(/Hold the cube with the \w+ centre on top and the \w+ centre facing you/);
  await expect.poll(() => isCameraOn(page)).toBe(false);
  await user.click("Continue");
  await user.sees("This cube can be solved");
  const start = asHeld(SCRAMBLE, await user.facelets());
  await user.click("Teach me", /^Beginner/);
  await user.sees("Step 1 of");

  const lesson: string[] = [];
  while (lesson.filter((move) => /[URFDLB]/.test(move)).length < 4) {
    lesson.push(await page.locator(".coming b").innerText());
    await user.click("Step forward");
    await user.seesCube(faceletsAfter(`${start} ${lesson.join(" ")}`));
  }
  await user.press("Home");
  await user.seesCube(faceletsAfter(start));
  const done = `${start} ${lesson.join(" ")}`;
  await film(page, faceletsAfter(done), [FAR]);
  await user.click("Follow my cube");
  await user.sees("On track");
  await user.seesCube(faceletsAfter(done));

  // No move of the lesson so far or next turns the bottom.
  const slipped = faceletsAfter(`${done} D`);
  await film(page, slipped, [NEAR]);
  await user.sees(/you turned the bottom face/);
  await user.seesCube(slipped);
  await user.click("Turn the camera off");
  await expect.poll(() => isCameraOn(page)).toBe(false);

  await user.press("Home");
  await user.click("I’m lost");
  await user.sees(/you turned the bottom face/);
  await user.click("Show me the way");
  await user.seesCube(slipped);
});
