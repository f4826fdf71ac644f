/** The camera here is a canvas, so that a test decides what it shows, how it is held and when it ends. */

import { expect, test } from "vitest";
import { faceletsAfter, useApp } from "./harness";
import { photograph } from "./studio";
import type { Visitor } from "./visitor";

const open = useApp();

const SCRAMBLE = "F2 U' R D2 B' L U2 F R' D B2 L' U F' R2 D'";

interface Camera {
  picture?: ImageBitmap;
  upright?: boolean;
  facing?: string;
  track?: MediaStreamTrack;
}

declare const camera: Camera;

/** Runs in the page. */
function prelude(): void {
  const camera: Camera = { facing: "environment" };
  Reflect.set(window, "camera", camera);
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    setInterval(() => {
      [canvas.width, canvas.height] = camera.upright ? [440, 900] : [640, 480];
      pen?.fillRect(0, 0, canvas.width, canvas.height);
      if (camera.picture)
        pen?.drawImage(camera.picture, canvas.width / 2 - 320, canvas.height / 2 - 240);
    }, 100);
    const stream = canvas.captureStream();
    camera.track = stream.getVideoTracks()[0];
    if (camera.track) camera.track.getSettings = () => ({ facingMode: camera.facing });
    return stream;
  };
}

async function show(user: Visitor, cube: string, face?: string): Promise<void> {
  const bytes = [...(await photograph(user.page, cube, face))];
  await user.page.evaluate(async (bytes) => {
    camera.picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  }, bytes);
}

const change = (user: Visitor, changes: Camera) =>
  user.page.evaluate((changes) => void Object.assign(camera, changes), changes);

const captured = (user: Visitor) => user.button(/: captured/).count();

test("faces are captured unasked, while the camera turns, mirrors and is unplugged", async () => {
  const cube = faceletsAfter(SCRAMBLE);
  const user = await open({ prelude });
  const capture = async (face: string, count: number) => {
    await show(user, cube, face);
    await expect.poll(() => captured(user)).toBe(count);
  };
  await user.click("Enter", "Camera");
  await capture("F", 1);
  await user.sees("This looks like the front face");
  await change(user, { upright: true });
  await capture("R", 2);
  expect(await user.page.locator(".mirrored").count()).toBe(0);
  await change(user, { facing: "user" });
  await capture("B", 3);
  expect(await user.page.locator(".mirrored .outline, .mirrored video").count()).toBeGreaterThan(0);

  await user.page.evaluate(() => camera.track?.stop());
  await user.sees("The camera was disconnected");
  await user.reload();
  await user.click("Go on with your scan (3 faces so far)");
  await capture("L", 4);
  await capture("U", 5);
  await show(user, cube, "D");
  await user.sees("This cube can be solved");
  await user.seesCube(cube);
});

test("faces of a 2x2 that look alike are captured, and a double tap captures one", async () => {
  const cube = faceletsAfter("R2 U2", 2);
  const twin = `${cube.slice(0, 4)}${cube.slice(8, 12)}${cube.slice(8)}`;
  const user = await open({ prelude });
  await user.click("Enter", "Camera");
  await show(user, twin, "F");
  await user.sees("This looks like the front face");
  await show(user, twin);
  await user.sees("Hold one face flat");
  await user.page.waitForTimeout(1000);
  await show(user, twin, "R");
  await user.sees("This looks like the right face");
  expect(await captured(user)).toBe(2);

  await user.button("Capture").dblclick({ delay: 120 });
  await user.sees("Show the left face");
  expect(await captured(user)).toBe(3);
});

test("a 4x4 is captured, and a face of another size is not", async () => {
  const cube = faceletsAfter(`Rw U Fw' Dw2 Lw ${SCRAMBLE} Bw Uw`, 4);
  const user = await open({ prelude });
  await user.click("Enter", "Camera");
  await show(user, cube, "F");
  await user.sees("This looks like the front face");
  expect((await user.page.locator(".outline path").getAttribute("d"))?.match(/M/g)).toHaveLength(6);
  await show(user, faceletsAfter(SCRAMBLE), "R");
  await user.sees("This looks like a 3×3, not a 4×4");
  for (const [count, face] of [..."RBLUD"].entries()) {
    await expect.poll(() => captured(user)).toBe(count + 1);
    await show(user, cube, face);
  }
  await user.sees("This cube can be solved");
  await user.seesCube(cube);
});
