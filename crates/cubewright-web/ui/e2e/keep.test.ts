import { expect, onTestFinished, test } from "vitest";
import { cubewright, faceletsAfter, serve, useApp } from "./harness";

const open = useApp();

test("the cube, its history, a lesson, a draft and the settings survive a reload", async () => {
  const user = await open();
  const { page } = user;
  await user.press("r", "u", "f", "Control+z");
  await user.click("Settings", "Japanese");
  await page.getByLabel("Dark").check();
  await page.getByLabel("Letters on stickers").check();
  await page.getByRole("dialog").getByLabel("Front").fill("#8833cc");
  await expect.poll(() => page.locator(".net").textContent()).toContain("P");
  await user.click("Close", "Paint", /^Red/, /^Row 1, column 1/);

  await page.reload();
  await user.button("Row 1, column 1: red").waitFor();
  await user.sees("the purple centre facing you");
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await user.click("Play");
  await user.seesCube(faceletsAfter("R U"));
  expect(await user.history()).toEqual(["R", "U", "F"]);

  await user.click("Learn", /^Beginner/, "Step forward", "Step forward");
  const [cube, step] = [await user.facelets(), await page.getByRole("article").innerText()];
  await page.reload();
  await user.seesCube(cube);
  expect(await page.getByRole("article").innerText()).toBe(step);
});

test("a link reproduces a cube and its moves", async () => {
  const sender = await open();
  await sender.paste(faceletsAfter("R U", 4));
  await sender.page.locator(".findings").getByRole("button", { name: "Play" }).click();
  await sender.typeMoves("F' 2-3Rw' 3U2 D");
  await sender.click("Undo", "Share a link");
  const link = await sender.page.getByRole("textbox", { name: "Link" }).inputValue();

  const receiver = await open({ url: link });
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

test("damaged storage is reported, and left alone until the cube changes", async () => {
  const user = await open({ prelude: () => localStorage.setItem("cubewright", '{"version":1}') });
  const stored = () => user.page.evaluate(() => localStorage.getItem("cubewright"));
  await user.sees("cannot be restored");
  expect(await stored()).toBe('{"version":1}');
  await user.press("r");
  await user.seesCube(faceletsAfter("R"));
  expect(await stored()).toContain('"moves":"R"');
});

test("a busy port and a stopped server are explained, and the painted cube is kept", async () => {
  let server = await serve();
  onTestFinished(() => server.stop());
  const { port } = new URL(server.url);
  const second = cubewright("web", "--no-open", "--port", port);
  expect([second.status, second.stderr]).toEqual([1, expect.stringContaining(`${port} is in use`)]);

  const user = await open({ url: server.url });
  const cube = faceletsAfter("R U F");
  await user.paste(cube);
  await user.sees("This cube can be solved");
  await server.stop();
  await user.click("Solve it");
  await user.sees("server has stopped");
  await user.click("Dismiss", "Paint");
  await user.sees("server has stopped");
  await user.seesCube(cube);

  server = await serve(port);
  await user.click("Solve it");
  await user.sees("A solution in 3 moves");
});
