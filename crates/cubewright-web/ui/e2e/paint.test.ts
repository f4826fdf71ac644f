import { expect, test } from "vitest";
import { DRAWN, faceletsAfter, useApp } from "./harness";
import { COLOR_NAMES, lettersOf } from "./visitor";

const open = useApp();

const SCRAMBLE = "D2 F' R2 U B2 L' F U' R D' B L2 U2 F R' D B' U L F2";

test("the 3D cube can be painted, and the count of a colour follows", async () => {
  const user = await open(DRAWN);
  await user.click("Enter", "Red, 8 left");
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
  await user.click("Enter", /^Row 1, column 1/, "Solve");
  await user.sees("It waits under Enter");

  await user.click("Enter", "Paste");
  await user.page.getByLabel("The cube as text").fill(cube);
  await user.click("Close", "Paste", "Read this cube");
  await user.sees("This cube can be solved");
  await user.sees("Hold the red, green and white corner at the top right");
  await user.click("Share a link");
  await expect
    .poll(() => user.page.getByRole("textbox", { name: "Link" }).inputValue())
    .toContain(cube);
  await user.click("Close", "Solve", /^Shortest/, "Step forward", "Enter", "Solve");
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

test("stickers that are filled in count only once their faces are confirmed", async () => {
  const user = await open({ fragment: "#v=1&size=2" });
  await user.click("Enter");
  await user.paint("ggwoyrgwybgbw");
  await user.sees(/Compare \d dotted stickers? with your cube/);
  expect(await user.page.getByText("This cube can be solved").count()).toBe(0);
  await user.click("Solve");
  await user.sees("It waits under Enter");
  await user.click("Enter", "Previous face", "Check the left face");
  for (const face of ["Left", "Top", "Bottom"]) {
    await user.page.getByRole("group", { name: `${face} face` }).waitFor();
    await user.click("This face is right");
    await user.awaitsVerdict();
  }
  await user.sees("This cube can be solved");
});

test("a Japanese cube is painted with no false hint or fault, and no letter too many", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE).replace(/[DB]/g, (face) => (face === "D" ? "B" : "D"));
  await user.click("Enter");
  await user.awaitsVerdict();
  const hints: string[] = [];
  for (const face of "FRBLUD") {
    hints.push(await user.page.locator(".holding").innerText());
    await user.paint(lettersOf(cube, face));
    expect(await user.button(/Something is wrong/).count(), face).toBe(0);
  }
  expect(hints[2]).not.toContain("blue");
  expect(hints[4]).toMatch(/tip the top|white centre facing you and the yellow centre on top/);
  await user.press(cube[27] === "R" ? "o" : "r");
  await user.sees("This cube can be solved");
  await user.seesCube(cube);
});

test("a mistyped letter in a pasted cube gets its place and a repair", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  const text = [..."URFDLB"].map((face) => lettersOf(cube, face)).join(" ");
  await user.paste(`${text.slice(0, 20)}Q${text.slice(21)}`);
  await user.sees(/Q.*front/i);
  await user.page.locator(".faults").getByRole("button").first().click();
  await user.sees("This cube can be solved");
  await user.seesCube(cube);
});

test("a 4x4 is painted with no centres to go by, and a wrong centre is among the repairs", async () => {
  const user = await open({ fragment: "#v=1&size=4" });
  const cube = faceletsAfter(`Rw U Fw' 2L D2 Bw Uw' ${SCRAMBLE} Rw2 Fw`, 4);
  const bars = () => user.page.locator(".side-3 .bar").count();
  await user.click("Enter");
  await user.sees("Hold the cube any way you like");
  expect(await bars()).toBe(0);
  for (const face of "FRBLUD") {
    await user.paint(lettersOf(cube, face));
    // The front's right column now shows beside the right face.
    if (face === "F") await expect.poll(bars).toBe(4);
  }
  await user.sees("This cube can be solved");
  await user.seesCube(cube);

  await user.click("Next face");
  const [facing, top, side] = [35, 15, 16].map((at) => COLOR_NAMES[cube.charAt(at)]);
  await user.sees(`Hold the ${facing}, ${top} and ${side} corner at the top right`);
  await user.click(cube[37] === "R" ? /^Blue/ : /^Red/, /^Row 2, column 2/);
  await user.click(/^The sticker in row 2, column 2 of the front face is/);
  await user.sees("This cube can be solved");
  await user.seesCube(cube);
});

test("Backspace erases the letter just typed, across the end of a face", async () => {
  const user = await open();
  await user.click("Enter");
  await user.paint("rrrrgrrrrb");
  await user.press("Backspace", "Backspace", "y");
  await expect.poll(async () => (await user.facelets()).slice(9, 27)).toBe("????R????RRRRFRRRD");
});
