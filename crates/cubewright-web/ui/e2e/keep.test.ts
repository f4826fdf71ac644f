/** Nothing that a user has done is lost. */

import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { faceletsAfter, scratch, useApp } from "./harness";
import { link, SOLVED, type Visitor } from "./visitor";

const open = useApp();

const SCRAMBLE = "D2 F' R2 U L' B2 D R' F2 U' B L2 D' F R U2 B' L D2 F";

test("the cube, its history, a lesson, a draft and the settings survive a reload", async () => {
  const user = await open();
  const { page } = user;
  await user.press("r", "u", "f", "Control+z");
  await user.click("Settings", "Japanese");
  await page.getByLabel("Dark").check();
  await page.getByLabel("Letters on stickers").check();
  await page.getByRole("dialog").getByLabel("Front colour").fill("#8833cc");
  await expect.poll(() => page.locator(".net").textContent()).toContain("P");
  await user.click("Close", "Enter", /^Red/, /^Row 1, column 1/);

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

test("an older tab overwrites neither a painting, moves nor a setting", async () => {
  const first = await open();
  await first.press("r");
  const older = await first.newTab();
  await first.press("u");
  await first.click("Settings");
  await first.page.getByLabel("Dark").check();
  await first.click("Close", "Enter");
  await first.paint("rrb");

  await older.click("Solve", "Play", /^F:/, "Settings");
  await older.page.getByLabel("Letters on stickers").check();
  await older.click("Close");
  await older.sees("this tab has a copy");
  await first.reload();
  await first.button("Row 1, column 3: blue").waitFor();
  expect(await first.page.locator("html").getAttribute("data-theme")).toBe("dark");
  await first.click("Play");
  await expect.poll(() => first.history()).toEqual(["R", "U"]);
  await older.reload();
  await expect.poll(() => older.history()).toEqual(["R", "F"]);
});

test("a link leaves the cube and its lesson in My cubes, however often it is opened", async () => {
  const user = await open({ fragment: link(SCRAMBLE) });
  await user.click("Learn", /^Beginner/, "Step forward", "Step forward");
  const [cube, step] = [await user.facelets(), await user.page.getByRole("article").innerText()];
  await user.follow(link("R U"));
  await user.reload();
  await user.follow(link("R U"));
  await user.seesCube(faceletsAfter("R U"));
  await user.click("My cubes");
  await expect.poll(() => user.page.locator(".cubes li").count()).toBe(2);
  await user.page
    .getByRole("button", { name: /^Delete/ })
    .last()
    .click();
  await user.click(/^Bring back/, /lesson/);
  await user.seesCube(cube);
  expect(await user.page.getByRole("article").innerText()).toBe(step);
});

test("stray keys lose nothing, and a scramble is one step to undo", async () => {
  const user = await open();
  await user.press("r", "u", "f", "Control+z");
  await user.typeMoves("");
  await user.click("Redo");
  await user.seesCube(faceletsAfter("R U F"));

  await user.click("Scramble");
  await user.sees("Your last cube is in My cubes");
  const scrambled = await user.facelets();
  await user.press("d", "Control+z", "Control+z");
  await user.seesCube(faceletsAfter("R U F"));
  await user.reload();
  await user.click("Redo");
  await user.seesCube(scrambled);
  await user.click("Undo");
  await user.seesCube(faceletsAfter("R U F"));
  await user.press("d");
  await expect.poll(() => user.button("Redo").getAttribute("aria-disabled")).toBe("true");

  const size = user.page.getByLabel("Cube size");
  await size.focus();
  await size.selectOption("4");
  await user.seesCube(faceletsAfter("", 4));
  await user.press("r", "ArrowLeft");
  await user.seesCube(faceletsAfter("", 4));
  expect(await user.history()).toEqual(["R"]);
});

test("a half-followed solution outlasts the painter, a reload, a lesson and a search", async () => {
  const user = await open();
  await user.paste(faceletsAfter(SCRAMBLE));
  await user.click("Solve it");
  await user.page.getByRole("slider", { name: "Moves made" }).fill("7");
  await user.sees(/^7\/\d+$/);
  const cube = await user.facelets();
  await user.click("Enter");
  await user.reload();
  await user.click("Solve");
  await user.sees(/^7\/\d+$/);

  await user.click("Learn", /^Beginner/);
  await user.sees("Step 1 of");
  await user.click("Solve", "Look for the shortest from here");
  await user.sees(/Looking for the shortest|Proved shortest/);
  await user.reload();
  await user.sees(/A solution in 1?\d moves/);
  await user.seesCube(cube);
  await user.click("Learn");
  await user.sees("Step 1 of");
  await user.click("Solve");
  await user.press("End");
  await user.seesCube(SOLVED);
});

test("typed text and the undoing of Clear survive a reload", async () => {
  const user = await open();
  await user.page.getByLabel("Type moves").fill("R U");
  await user.click("Enter");
  await user.paint("rb");
  await user.click("Clear");
  await user.reload();
  await user.click("Undo");
  await user.button("Row 1, column 2: blue").waitFor();
  await user.click("Play");
  await expect.poll(() => user.page.getByLabel("Type moves").inputValue()).toBe("R U");
});

test("all that version 1 saved opens, with its theme from the first paint", async () => {
  const prelude = () => {
    if (sessionStorage.length > 0) return;
    const faces = (size: number, fill: (face: string) => string) =>
      [..."URFDLB"].map((face) => fill(face).repeat(size * size)).join("");
    const colors = [
      "black K 000000",
      "red R d7141f",
      "cyan C 00e5ff",
      "yellow Y ffdd00",
      "pink I ff69b4",
      "blue B 0a5fd7",
    ];
    const scheme = colors.map((color, at) => {
      const [name, letter, shade] = color.split(" ");
      return ["URFDLB"[at], { name, letter, rgb: `#${shade}` }];
    });
    const snapshot = {
      version: 1,
      mode: "learn",
      cube: {
        start: faces(3, (face) => face),
        moves: "R U F' D2 L B' U2 R' x2 D y U2 R' F",
        position: 12,
      },
      drafts: [
        { facelets: "????U????DBULRFDLBRUDLFFBUR????D????????L????????B????", uncertain: [] },
        { facelets: faces(2, (face) => (face === "F" ? "R" : "?")), uncertain: [] },
      ],
      guide: {
        kind: "learn",
        from: 8,
        course: { method: "beginner", first: "auto" },
        practicing: false,
      },
      preferences: {
        theme: "dark",
        speed: 1,
        letters: true,
        rearView: true,
        net: true,
        scheme: Object.fromEntries(scheme),
        first: "auto",
      },
    };
    localStorage.setItem("cubewright", JSON.stringify(snapshot));
  };
  const user = await open({ prelude });
  await user.page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (!document.body) return;
      document.title = document.documentElement.dataset.theme ?? "";
      observer.disconnect();
    }).observe(document, { childList: true, subtree: true }),
  );
  await user.reload();
  expect(await user.page.title()).toBe("dark");
  await user.seesCube(faceletsAfter("R U F' D2 L B' U2 R' x2 D y U2"));
  await user.sees("Step 3 of");
  expect(await user.page.locator(".net .black").count()).toBeGreaterThan(0);
  await user.click("Enter");
  await user.seesCube("????U????DBULRFDLBRUDLFFBUR????D????????L????????B????");
  await user.click("My cubes", /^Entered 2×2/);
  await user.button("Row 2, column 2: red").waitFor();
});

test("damaged storage is reported, and left alone", async () => {
  const user = await open({ prelude: () => localStorage.setItem("cubewright", '{"version":1}') });
  await user.sees("cannot be restored");
  await user.press("r");
  await user.seesCube(faceletsAfter("R"));
  expect(await user.page.evaluate(() => localStorage.getItem("cubewright"))).toBe('{"version":1}');
});

test.runIf(inject("host") === "site")(
  "full storage is reported, and deleting a cube saves what was waiting",
  async () => {
    const user = await open({ fragment: link(`${SCRAMBLE} ${SCRAMBLE}`) });
    await user.page.evaluate(() => {
      for (let length = 1 << 22, key = 0; length >= 1; key++) {
        try {
          localStorage.setItem(`ballast ${key}`, "x".repeat(length));
        } catch {
          length /= 2;
        }
      }
    });
    await user.click("Reset");
    await user.sees("storage is full");
    await user.press("r");
    await user.sees("Your latest work is not saved");
    await user.click("My cubes");
    await user.page
      .getByRole("button", { name: /^Delete/ })
      .last()
      .click();
    await expect.poll(() => user.page.getByText("is not saved").count()).toBe(0);
    await user.reload();
    await user.seesCube(faceletsAfter("R"));
  },
);

test("a backup brings everything into a browser that has lost it all", async () => {
  const user = await open({ fragment: link(SCRAMBLE) });
  await user.click("Learn", /^Beginner/, "Step forward", "Settings", "Japanese", "Close");
  const cube = await user.facelets();
  await user.click("Practice", "Start", /show the answer/, "My cubes");
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.click("Back up")]);
  const file = join(scratch, "backup.json");
  await download.saveAs(file);
  await user.page.close();

  const evicted = await open();
  await evicted.click("My cubes");
  await evicted.sees("Nothing here yet");
  await evicted.page.getByLabel("Backup file").setInputFiles(file);
  await evicted.sees(/^Added \d cubes and 1 time\.$/);
  await evicted.click(/lesson/);
  await evicted.seesCube(cube);
  await evicted.click("Settings");
  expect(await evicted.button("Japanese").getAttribute("aria-pressed")).toBe("true");
});

test("colours from two tabs add up, and outlast a preset", async () => {
  const first = await open();
  const older = await first.newTab();
  const name = (user: Visitor, face: string) => user.page.getByLabel(`${face} name`).inputValue();
  await first.click("Settings");
  await first.page.getByLabel("Front colour").fill("#8833cc");
  await older.click("Settings");
  await expect.poll(() => name(older, "Front")).toBe("purple");
  await older.page.getByLabel("Top colour").fill("#000000");
  await expect.poll(() => name(first, "Top")).toBe("black");
  await first.click("Japanese");
  await expect.poll(() => name(first, "Top")).toBe("white");
  await first.reload();
  await first.click("Settings", "My colours");
  await expect.poll(() => name(first, "Front")).toBe("purple");
  expect(await name(first, "Top")).toBe("black");
});

test("Undo stops at a pasted cube, and Redo brings back what it took", async () => {
  const user = await open();
  const cube = faceletsAfter(SCRAMBLE);
  await user.paste(cube);
  await user.click("Erase", /^Row 1, column 1/, /^Row 1, column 2/);
  await user.press("Control+z", "Control+z", "Control+z");
  await user.sees("This cube can be solved");
  await user.reload();
  await user.seesCube(cube);
  await user.click("Redo");
  await user.button(/^Row 1, column 1: .* filled in/).waitFor();
});

test("all that version 2 saved opens", async () => {
  const prelude = () => {
    if (sessionStorage.length > 0) return;
    const start = [..."URFDLB"].map((face) => face.repeat(9)).join("");
    const course = { method: "cfop", first: "U" };
    const picture = (color: number[]) => ({ name: "a picture", samples: Array(9).fill(color) });
    const cube = {
      scheme: null,
      history: { start, moves: "R U F", position: 2, setup: 0 },
      painting: { drafts: [], scans: [], fresh: false },
      captures: { F: picture([20, 160, 70]), R: picture([200, 30, 35]) },
      solution: null,
      lesson: { base: "R U", origin: 2, course, practicing: true, asked: { from: 0, count: 0 } },
    };
    const attempts = [{ case: "solve", millis: 12_345, penalty: "plus-two", at: 1 }];
    const records = {
      "cube.1-2": { version: 2, time: 1, facelets: start, cube },
      place: { version: 2, id: "1-2", mode: "learn", face: "F", earlier: [], later: [] },
      settings: { version: 2, theme: "dark", first: "F" },
      practice: { version: 1, attempts },
      drills: { version: 1, set: "solves", skipped: [], inspection: true },
    };
    for (const [name, record] of Object.entries(records)) {
      localStorage.setItem(`cubewright.${name}`, JSON.stringify(record));
    }
  };
  const user = await open({ prelude });
  await user.reload();
  await user.sees("Your move");
  await user.seesCube(faceletsAfter("R U"));
  expect(await user.page.locator("html").getAttribute("data-theme")).toBe("dark");
  await user.click("Practice");
  await user.sees("14.34");
  expect(await user.page.getByLabel(/seconds to inspect/).isChecked()).toBe(true);
  await user.click("Enter", "Go on with your scan (2 sides so far)");
  await user.sees("2 of 6 sides");
});
