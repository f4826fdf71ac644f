import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { faceletsAfter, useApp } from "./harness";
import { SOLVED } from "./visitor";

const open = useApp();

test("every size turns as the library says", async () => {
  const user = await open();
  for (let size = 2; size <= 7; size++) {
    const inner = size > 3 ? `3Rw' 2F 2-3Uw2 ${size}B` : "";
    const moves = `R U' F2 x Dw L' ${size > 2 ? "M E' S" : ""} y' B z2 ${inner}`;
    await user.page.getByLabel("Cube size").selectOption(String(size));
    await expect.poll(async () => (await user.facelets()).length).toBe(6 * size * size);
    await user.typeMoves(moves);
    await user.seesCube(faceletsAfter(moves, size));
  }
});

test("a mistake in typed moves is marked in place, as text, and changes nothing", async () => {
  const user = await open();
  await user.typeMoves("R’ U Q <b>F</b>");
  await expect.poll(() => user.page.locator("mark").textContent()).toBe("Q");
  await user.sees("is not a move");
  expect(await user.page.locator(".move-box b").count()).toBe(0);
  await user.seesCube(SOLVED);
});

test("undo, redo, the history, patterns, scramble and reset", async () => {
  const user = await open();
  await user.press("r", "u", "f");
  await user.click("Undo", "Undo", "Redo");
  await user.seesCube(faceletsAfter("R U"));
  await user.click("R");
  await user.press("d");
  await expect.poll(() => user.history()).toEqual(["R", "D"]);
  expect(await user.page.locator(":focus").innerText()).toBe("D");

  await user.click("Patterns", "Checkerboard");
  await user.seesCube(faceletsAfter("U2 D2 F2 B2 R2 L2"));
  await user.click("Scramble");
  await expect.poll(async () => (await user.history()).length).toBeGreaterThan(12);
  await user.seesCube(faceletsAfter((await user.history()).join(" ")));
  await user.click("Reset");
  await user.seesCube(SOLVED);

  await user.page.getByLabel("Cube size").selectOption("4");
  await user.seesCube(faceletsAfter("", 4));
  await user.click("Patterns");
  await user.sees("Six spots");
  expect(await user.button(/Checker/).count()).toBe(0);
});

test("a cube that was replaced comes back with its history and its solution", async () => {
  const user = await open();
  const mine = faceletsAfter("R U F");
  await user.press("r", "u", "f");
  await user.click("Solve", /^Short solution/);
  await user.sees("A solution in 3 moves");
  await user.click("Play", "Scramble", "Bring it back");
  await user.seesCube(mine);

  await user.click("Reset");
  await user.page.getByLabel("Cube size").selectOption("2");
  await user.seesCube(faceletsAfter("", 2));
  await user.click("Undo", "Undo", "Redo");
  await user.seesCube(SOLVED);
  await user.press("Control+z");
  await user.seesCube(mine);
  expect(await user.history()).toEqual(["R", "U", "F"]);
  await user.click("Solve");
  await user.sees("A solution in 3 moves");
});

test("without WebGL the net alone works", async () => {
  const user = await open();
  await user.sees("cannot draw in 3D");
  await user.sees("Use the buttons or the keys");
  await user.click(/^R:/);
  await user.seesCube(faceletsAfter("R"));
});

test("the page comes from its own server alone, in under 250 kB without its engine", async () => {
  const { page } = await open();
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType("resource").map((entry) => entry.name),
  );
  expect(addresses.filter((address) => !address.startsWith(page.url()))).toEqual([]);
  let bytes = 0;
  for (const address of [page.url(), ...addresses.filter((it) => !/\/api\/|\.wasm$/.test(it))]) {
    bytes += gzipSync(await (await page.request.get(address)).body()).length;
  }
  expect(addresses.some((address) => address.endsWith(".js"))).toBe(true);
  expect(bytes).toBeLessThan(250_000);
});

test("typed moves with two readings are asked about", async () => {
  const user = await open();
  await user.typeMoves("f d'");
  await user.click("With small letters as turns of one face.");
  await user.seesCube(faceletsAfter("F D'"));
});
