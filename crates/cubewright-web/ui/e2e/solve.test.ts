import { expect, test } from "vitest";
import { faceletsAfter, useApp } from "./harness";
import { COLOR_NAMES, SOLVED, type Visitor } from "./visitor";

const open = useApp();

const SCRAMBLE = "D2 F' R2 U L' B2 D R' F2 U' B L2 D' F R U2 B' L D2 F";
const link = (moves: string, size = 3) => `#v=1&size=${size}&moves=${moves.replaceAll(" ", "_")}`;

const coming = (user: Visitor) => user.page.locator(".coming b").innerText();

/** Makes a move with the keys for faces and rotations. */
async function make(user: Visitor, move: string): Promise<void> {
  const key = move.charAt(0).toLowerCase();
  await user.press(
    ...(move.endsWith("2") ? [key, key] : [move.endsWith("'") ? `Shift+${key}` : key]),
  );
}

test("a cube is painted, solved and played to the end", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  await user.click("Paint");
  await user.sees("the green centre facing you and the white centre on top");
  // Five faces are typed. The sixth is painted on the net, where it is not filled in.
  for (const face of "FRBLU") {
    const first = 9 * "URFDLB".indexOf(face);
    await user.button(/^Row 1, column 1/).focus();
    await user.press(
      ...Array.from(cube.slice(first, first + 9), (it) => COLOR_NAMES[it]?.[0] ?? ""),
    );
  }
  for (let sticker = 27; sticker < 36; sticker++) {
    if ((await user.facelets())[sticker] !== "?") continue;
    await user.click(new RegExp(`^${COLOR_NAMES[cube.charAt(sticker)]},`));
    await user.page.locator(`.net [data-sticker="${sticker}"]`).click();
  }
  await user.seesCube(cube);
  expect(await user.button(/filled in for you/).count()).toBeGreaterThan(0);

  await user.click("Solve it");
  await user.sees(/A solution in \d+ moves/);
  const first = await coming(user);
  await user.press("ArrowRight");
  await user.seesCube(faceletsAfter(`${SCRAMBLE} ${first}`));
  await user.click("Step back");
  await user.seesCube(cube);
  await user.page.getByRole("slider", { name: "Moves made" }).fill("12");
  await user.press("Space");
  await user.sees("Solved!");
  await user.seesCube(SOLVED);
});

test("the 3D cube can be painted, and the count of a colour follows", async () => {
  const user = await open();
  await user.click("Paint", "Red, 8 left");
  const { x, y } = await user.point(0.1, 0.08);
  await user.page.mouse.click(x, y);
  await user.button("Red, 7 left").waitFor();
  await user.button("Row 2, column 3: red").waitFor();
  await user.click("Undo");
  await user.button("Red, 8 left").waitFor();
});

test("an entered cube comes along to another tab, but not after a mere look", async () => {
  const user = await open();
  const cube = faceletsAfter("R U", 2);
  await user.click("Paint", /^Row 1, column 1/, "Solve");
  await user.sees("It waits under Paint");

  await user.click("Paint", "Paste");
  await user.page.getByLabel("The cube as text").fill(cube);
  await user.click("Close", "Paste", "Read this cube");
  await user.sees("This cube can be solved");
  await user.sees("Hold the cube as it is shown");
  await user.click("Share a link");
  expect(await user.page.getByRole("textbox", { name: "Link" }).inputValue()).toContain(cube);
  await user.click("Close", "Solve", /^Shortest/, "Step forward", "Paint", "Solve");
  await user.sees("A solution in 2 moves");
  await user.seesCube(faceletsAfter("R", 2));
});

test("a wrong sticker in a pasted cube is marked, and repaired with one click", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  const colors = Array.from(cube, (face) => COLOR_NAMES[face]);
  colors[18] = colors[18] === "Red" ? "Blue" : "Red";
  await user.paste(colors.join(" "));
  await user.sees("This cube cannot be solved as it is");
  await user.button(/^Row 1, column 1: .*at fault/).waitFor();
  await user.page.locator(".findings").getByRole("button").first().click();
  await user.sees("This cube can be solved");
  await user.seesCube(cube);
});

test("the shortest solution is proved, or stopped with the best so far", async () => {
  const user = await open({ fragment: link("R U F' D2 L") });
  await user.click("Solve", /^Shortest solution/);
  await user.sees("A solution in 5 moves");
  await user.sees("Proved shortest");

  await user.page.goto(user.page.url() + link(SCRAMBLE));
  await user.seesCube(faceletsAfter(SCRAMBLE));
  await user.click("Solve", /^Shortest solution/);
  await user.sees("The search ends when the two figures meet");
  await user.sees(/^1[1-7] moves$/);
  await user.click("Stop and use the best so far");
  await user.sees("The search ended before this was proved shortest");
  await user.press("End");
  await user.seesCube(SOLVED);
});

test("a search outlasts a stray turn, and has an answer even while its table loads", async () => {
  const user = await open({ fragment: link(SCRAMBLE) });
  await user.page.route("**/api/shortest", () => {});
  await user.click("Solve", /^Shortest solution/);
  await user.sees("Getting the solver ready");
  await user.press("x");
  await user.click("Stop and use the best so far", "Take me back");
  await user.seesCube(faceletsAfter(SCRAMBLE));
  await user.press("End");
  await user.seesCube(SOLVED);
});

test("a learner follows a lesson with hints, and recovers from a wrong turn both ways", async () => {
  const user = await open({ fragment: link(SCRAMBLE) });
  await user.click("Learn", /^Beginner lesson/);
  await user.page.getByLabel("Try it myself").check();
  await user.sees("Your move");
  for (const step of [1, 2, 3]) {
    await user.sees(`Step ${step} of`);
    await user.click(/which piece/, /what is the idea/, "Show the moves");
    const moves = user.page.getByRole("list", { name: "Moves of this step" }).getByRole("button");
    for (const move of await moves.allInnerTexts()) await make(user, move);
  }
  await user.sees("Step 4 of");

  const before = await user.facelets();
  await user.press("d", "b");
  await user.sees(/out of place/);
  expect(await coming(user)).toBe("B'");
  await make(user, "B'");
  await expect.poll(() => coming(user)).toBe("D'");
  await user.click("Take me back");
  await user.seesCube(before);
  await user.sees("Step 4 of");

  await user.press("d", "b");
  await user.click("Go on from here");
  await user.sees("Step 1 of");
  await user.press("End");
  await user.seesSolvedCube();
});

test("a lesson points out its piece, greys what does not matter, and lists its stages", async () => {
  const user = await open({ fragment: link(SCRAMBLE) });
  await user.click("Learn", /^Full CFOP/, /F2L|First two layers/i);
  expect(await user.page.locator(".net .ring.solid").count()).toBe(5);
  expect(await user.page.locator('.net [fill="#565b66"]').count()).toBeGreaterThan(20);
  expect(await user.page.getByRole("img", { name: "Done" }).count()).toBe(1);
});

test("a lesson plays a step at a time, and a clicked control leaves the keys to playback", async () => {
  const user = await open({ fragment: link(SCRAMBLE) });
  await user.click("Learn", /^Beginner lesson/);
  await user.sees("Step 1 of");
  await user.click("Reset the view");
  await user.press("Space");
  await user.sees("Step 2 of");
  await user.button("Play this step").waitFor();

  const before = await user.facelets();
  await user.page.getByLabel("Try it myself").check();
  await user.press("ArrowLeft");
  await user.sees("Step 1 of");
  await user.press("ArrowRight");
  await user.seesCube(before);
  await user.sees("Your move");
});

test("a 2x2 has a shortest solution and a lesson", async () => {
  const user = await open({ fragment: link("R U2 F' L D", 2) });
  for (const choice of [
    ["Solve", /^Shortest/],
    ["Learn", /^Beginner/],
  ]) {
    await user.click(...choice);
    await user.button("Step forward").waitFor();
    await user.press("End");
    await user.seesSolvedCube();
    await user.press("Home");
  }
});
