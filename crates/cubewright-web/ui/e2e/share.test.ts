/** Links, and the colours that go with a cube. */

import { expect, test } from "vitest";
import { faceletsAfter, useApp } from "./harness";
import type { Visitor } from "./visitor";

const open = useApp();

const described = (user: Visitor) => user.page.locator(".net").getAttribute("aria-label");

test("a link reproduces a cube and its moves", async () => {
  const sender = await open();
  await sender.paste(faceletsAfter("R U", 4));
  await sender.page.locator(".next-step").getByRole("button", { name: "Play" }).click();
  await sender.typeMoves("F' 2-3Rw' 3U2 D");
  await sender.seesCube(faceletsAfter("R U F' 2-3Rw' 3U2 D", 4));
  await sender.click("Undo");

  const receiver = await open({ fragment: await sender.share() });
  await receiver.seesCube(faceletsAfter("R U F' 2-3Rw' 3U2", 4));
  expect(await receiver.history()).toEqual(["F'", "2-3Rw'", "3U2", "D"]);
});

test("a bad link says why, as text, and keeps the cube", async () => {
  const user = await open();
  const home = user.page.url();
  await user.press("r");
  for (const [fragment, cause] of [
    ["#v=9", "another version"],
    ["#v=1&state=UUU", "54 of the letters"],
    ["#v=1&moves=<img src=x>", "This link cannot be opened, so your own cube is kept. "],
  ] as const) {
    await user.page.goto(home + fragment);
    await user.sees(cause);
    await user.click("Dismiss");
  }
  await user.seesCube(faceletsAfter("R"));
});

test("names and letters follow the colours, can be edited, and travel in a link", async () => {
  const sender = await open();
  const field = (label: string) => sender.page.getByLabel(label);
  const enter = async (label: string, text: string) => {
    await field(label).fill(text);
    await field(label).blur();
  };
  await sender.press("Shift+R");
  await sender.click("Settings");
  await field("Top colour").fill("#ffff00");
  await expect.poll(() => field("Top letter").inputValue()).toBe("Y");
  expect(await field("Bottom name").inputValue()).toBe("white");
  await enter("Front name", "vert");
  await expect.poll(() => described(sender)).toContain("vert");
  await enter("Front letter", "y");
  await sender.sees("would both have the letter Y");
  await expect.poll(() => field("Front letter").inputValue()).toBe("G");
  await sender.click("Close");

  const trimmed = (await sender.share()).replace(/\W+$/, "");
  const receiver = await open({ fragment: trimmed });
  await receiver.seesCube(faceletsAfter("R'"));
  expect(await described(receiver)).toMatch(/Top: yellow.*Front: vert/);
  await receiver.click("Reset");
  await expect.poll(() => described(receiver)).toMatch(/Top: white.*Front: green/);
});

test("a pasted cube's colours stay with that cube", async () => {
  const user = await open();
  const names = { U: "black", R: "red", F: "green", D: "yellow", L: "orange", B: "blue" };
  await user.paste(Array.from(faceletsAfter("R U"), (face) => Reflect.get(names, face)).join(" "));
  await user.sees("This cube can be solved");
  await user.click("Play", "Scramble");
  await expect.poll(() => described(user)).toContain("white");
  await user.reload();
  await user.click("Undo");
  await expect.poll(() => described(user)).toContain("black");
});

test("sharing from Paint shares the painted cube, finished or not", async () => {
  const user = await open();
  await user.press("r");
  await user.click("Enter");
  await user.paint("rbo");
  const receiver = await open({ fragment: await user.share() });
  await receiver.button("Row 1, column 3: orange").waitFor();
  await receiver.seesCube(await user.facelets());
});
