import axe from "axe-core";
import { expect, test } from "vitest";
import { DRAWN, PHONE, useApp, type Visit } from "./harness";

const open = useApp();

/** Each view, and the buttons that lead to it from the one before. */
const TOUR: [string, (string | RegExp)[]][] = [
  ["Turn a face", []],
  ["Checkerboard", ["Patterns"]],
  ["Letters on stickers", ["Close", "Settings"]],
  ["How moves are written", ["Close", "Help"]],
  ["and settings are kept in", ["Close", "My cubes"]],
  ["Enter your cube", ["Close", "Enter"]],
  ["Choose photos", ["Photos"]],
  ["Short solution", ["Close", "Solve"]],
  ["A solution in", [/^Short solution/]],
  ["Step 1 of", ["Learn", /^Beginner/]],
  ["Once the daisy is made", ["Method sheet"]],
  ["4 of 4 cases", ["Close", "Practice"]],
  ["Goal:", ["Start"]],
  ["I missed it", [/show the answer/]],
];

const SCREENS: [string, Visit][] = [
  ["a desktop in the light theme", { ...DRAWN, colorScheme: "light" }],
  ["a phone in the dark theme", { ...PHONE, colorScheme: "dark" }],
];

test.each(SCREENS)("axe finds no fault in any view on %s", async (_, screen) => {
  const user = await open({ ...screen, fragment: "#v=1&moves=R_U_F_L_D&at=4" });
  await user.page.evaluate(axe.source);
  for (const [view, buttons] of TOUR) {
    await user.click(...buttons);
    await user.sees(view);
    const { violations } = await user.page.evaluate<axe.AxeResults>("axe.run()");
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(faults, view).toEqual([]);
    const overflow = await user.page.evaluate(
      () => document.body.scrollWidth - window.screen.width,
    );
    expect(overflow, view).toBeLessThanOrEqual(0);
  }
});

test("the painter fits a small window, and shows its whole face on a short phone", async () => {
  const user = await open({ ...DRAWN, viewport: { width: 860, height: 700 } });
  const end = async (selector: string, side: "right" | "bottom") =>
    user.page.locator(selector).evaluate((it, side) => it.getBoundingClientRect()[side], side);
  await user.click("Enter");
  expect(await end(".palette > :last-child", "right")).toBeLessThan(await end(".dock", "right"));

  await user.page.setViewportSize({ width: 390, height: 664 });
  await user.click(/^Red/);
  const bottom = await end(".panel", "bottom");
  await expect.poll(() => end(".surround", "bottom")).toBeLessThanOrEqual(bottom);
});

test("the keyboard alone scrambles, solves and plays", async () => {
  const user = await open();
  const activate = async (name: string | RegExp) => {
    const focused = user.button(name).and(user.page.locator(":focus"));
    await user.button(name).waitFor();
    for (let tabs = 0; tabs < 80 && (await focused.count()) === 0; tabs++) await user.press("Tab");
    await user.press("Enter");
  };
  await user.press("r", "u", "Shift+F");
  await activate("Solve");
  await activate(/^Short solution/);
  await user.sees("A solution in 3 moves");
  await user.press("Space");
  await user.seesSolvedCube();
});
