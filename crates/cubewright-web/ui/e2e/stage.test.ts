/** The cube in 3D: dragging, animation and drawing. */

import { expect, test } from "vitest";
import { DRAWN, faceletsAfter, PHONE, useApp } from "./harness";
import { SOLVED } from "./visitor";

const open = useApp();

/** The front face's right column and top row, in the starting view. */
const RIGHT_COLUMN: [number, number] = [0.03, 0.14];
const TOP_ROW: [number, number] = [-0.14, -0.05];

test("a dragged layer follows the mouse, and snaps on or back", async () => {
  const user = await open({ ...DRAWN, reducedMotion: "no-preference" });
  const picture = () => user.page.locator("canvas").screenshot();
  await user.page.locator(".labels span").first().waitFor();
  const atRest = await picture();
  await user.pull(RIGHT_COLUMN, [0.03, 0.09]);
  expect((await picture()).equals(atRest)).toBe(false);
  await user.page.mouse.up();
  await expect.poll(async () => (await picture()).equals(atRest)).toBe(true);

  await user.drag(RIGHT_COLUMN, [0.03, -0.2]);
  await user.drag(TOP_ROW, [0.15, 0.02]);
  await user.seesCube(faceletsAfter("R U'"));
  expect(await user.history()).toEqual(["R", "U'"]);
});

test("a finger turns a layer on a phone", async () => {
  const user = await open({ ...DRAWN, ...PHONE });
  await user.touch(await Promise.all([0.14, 0, -0.1, -0.2].map((down) => user.point(0.03, down))));
  await user.seesCube(faceletsAfter("R"));
});

test("dragging the background orbits, and the view can be reset", async () => {
  const user = await open(DRAWN);
  const sides = () => user.page.locator(".labels span").allTextContents();
  await expect.poll(sides).toEqual(["Front", "Right"]);
  await user.drag([0.5, 0.3], [-0.2, 0.3]);
  await expect.poll(sides).toContain("Back");
  await user.click("Reset the view");
  await expect.poll(sides).toEqual(["Front", "Right"]);
  await user.seesCube(SOLVED);
});

test("quick keys, buttons and typed moves are all made, in order, and announced", async () => {
  const user = await open({ ...DRAWN, reducedMotion: "no-preference" });
  await user.press(..."rufdlbmesxyz", "Shift+R", "2", "u");
  await user.click(/^F2:/, /^x':/);
  await user.typeMoves("[R, U]");
  await user.typeMoves("d");
  await user.seesCube(faceletsAfter("R U F D L B M E S x y z R' U2 F2 x' R U R' U' Dw"));
  expect(await user.page.locator(".commentary").textContent()).toContain("two bottom layers");
});

test("a 7x7 takes a handful of draw calls a frame, and none while idle", async () => {
  const prelude = () => {
    const gl = WebGL2RenderingContext.prototype;
    for (const name of ["drawElements", "drawElementsInstanced", "drawArraysInstanced"]) {
      const real = Reflect.get(gl, name);
      Reflect.set(gl, name, function (this: unknown, ...args: unknown[]) {
        performance.mark("draw");
        return real.apply(this, args);
      });
    }
  };
  const user = await open({ ...DRAWN, prelude, fragment: "#v=1&size=7" });
  const drawsAfter = async (...keys: string[]) => {
    await user.page.evaluate(() => performance.clearMarks());
    await user.press(...keys);
    await user.frames(10);
    return user.page.evaluate(() => performance.getEntriesByName("draw").length);
  };
  await user.frames(10);
  expect(await drawsAfter("r")).toBe(4);
  expect(await drawsAfter()).toBe(0);
});
