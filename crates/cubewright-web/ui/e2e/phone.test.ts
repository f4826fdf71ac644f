import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { DOUBLE_TAP_TIME } from "../src/views/doubleTap";
import { faceletsAfter, PHONE, useApp } from "./harness";
import { link, SOLVED, type Visitor } from "./visitor";

const open = useApp();

const SCRAMBLE = "D2 F' R2 U B2 L' F U' R D' B L2 U2 F R' D B' U L F2";
const SMALL = { ...PHONE, viewport: { width: 390, height: 720 } };

/** Whether the first and last line of an element are what a finger there would touch. */
const isInView = (part: Locator) =>
  part.evaluate((element) => {
    const { left, top, bottom } = element.getBoundingClientRect();
    const isOn = (y: number) => element.contains(document.elementFromPoint(left + 30, y));
    return isOn(top + 3) && isOn(bottom - 3);
  });

/** Two touches at one spot, with the times of a double tap however slow the machine is. */
async function doubleTap(user: Visitor, button: Locator, between: () => Promise<unknown>) {
  // The first touch must not itself count as the second half of the click before it.
  await user.page.waitForTimeout(DOUBLE_TAP_TIME);
  await button.hover();
  const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  const tap = (time: number) => user.touch([{ x: x + width / 2, y: y + height / 2 }], time);
  const start = Date.now() / 1000;
  await tap(start);
  await between();
  await user.page.evaluate(() =>
    addEventListener("click", () => performance.mark("stray"), { once: true }),
  );
  await tap(start + 0.2);
  await user.frames(3);
  expect(await user.page.evaluate(() => performance.getEntriesByName("stray").length)).toBe(0);
  await user.reload();
}

test("every step of a lesson keeps the sentence to act on and moves in view", async () => {
  const user = await open({ ...SMALL, fragment: link(SCRAMBLE) });
  await user.click("Learn", /^Beginner/);
  await user.sees("Step 1 of");
  const moves = user.page.getByRole("list", { name: "Moves of this step" });
  const slider = user.page.getByRole("slider", { name: "Moves made" });
  const length = Number(await slider.getAttribute("max"));
  const seesAfter = async (made: number, words: string) => {
    await slider.fill(String(made));
    const parts = [moves, user.page.locator(words).first()];
    await expect.poll(() => Promise.all(parts.map(isInView))).toEqual([true, true]);
  };
  for (let made = 0, count = 0; made < length; made += count) {
    await seesAfter(made, ".point.now");
    count = await moves.getByRole("button").count();
    if (count > 1) await seesAfter(made + 1, ".point.now");
  }
});

test("the face being painted is in view, and stays where it is", async () => {
  const user = await open(SMALL);
  await user.click("Enter");
  await user.awaitsVerdict();
  const face = user.page.locator(".surround");
  const place = await face.boundingBox();
  expect(await isInView(face)).toBe(true);
  for (const name of [
    /^Red,/,
    /^Row 1, column 1/,
    "Next face",
    /^Row 2, column 2/,
    /^Row 1, column 1/,
  ]) {
    await user.button(name).tap();
    await user.awaitsVerdict();
    await user.frames(2);
    expect(await face.boundingBox(), String(name)).toEqual(place);
  }
  await user.paste(faceletsAfter(SCRAMBLE));
  await user.sees("This cube can be solved");
  expect([await face.boundingBox(), await isInView(user.button("Solve it"))]).toEqual([
    place,
    true,
  ]);
  await user.click("Play");
  await expect
    .poll(() => user.page.getByLabel("Type moves").getAttribute("autocapitalize"))
    .toBe("none");
});

test("the second half of a double tap hits nothing that has appeared since", async () => {
  const user = await open({ ...SMALL, fragment: link(SCRAMBLE) });
  await user.click("Solve");
  await doubleTap(user, user.button(/^Shortest/), () => user.sees("Looking for the shortest"));
  await user.click("Look for the shortest");
  await user.sees("The search ends when");
  await doubleTap(user, user.button(/^Stop/), () => user.sees("A solution in"));
  await user.press("x");
  await doubleTap(user, user.button("Take me back"), () => user.seesCube(faceletsAfter(SCRAMBLE)));
  await user.seesCube(faceletsAfter(SCRAMBLE));
  await user.click("Play");
  await doubleTap(user, user.button("Reset"), () => user.sees("Bring it back"));
  await user.seesCube(SOLVED);

  await user.button(/^R:/).dblclick();
  await user.seesCube(faceletsAfter("R2"));
});

test("the first screen has the name and the camera, and fits the phone either way up", async () => {
  const user = await open(SMALL);
  for (const [width, height] of [
    [390, 720],
    [320, 568],
    [844, 390],
    [667, 375],
  ] as const) {
    await user.page.setViewportSize({ width, height });
    const { x = 0, width: side = 0 } = (await user.button("Help").boundingBox()) ?? {};
    expect(x + side, `${width}x${height}`).toBeLessThanOrEqual(width);
    expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    expect(await isInView(user.button("Scan my cube"))).toBe(true);
    if (width !== 667) expect(await isInView(user.page.locator("h1 span"))).toBe(true);
  }
});

test("Back closes a dialog, and a notice leaves the cube uncovered", async () => {
  const user = await open(SMALL);
  await user.press("r");
  await user.click("Help", "Close", "Scan my cube");
  await user.sees("Scan your cube");
  await user.page.goBack();
  await user.page.getByRole("dialog").waitFor({ state: "detached" });
  await user.click("Play", "Scramble");
  await user.sees("Bring it back");
  expect(await isInView(user.page.locator(".stage"))).toBe(true);
});
