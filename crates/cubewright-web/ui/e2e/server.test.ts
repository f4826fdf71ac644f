import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cubewright, faceletsAfter, scratch, serve, useApp } from "./harness";

const open = useApp();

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
  await user.click("Dismiss", "Enter");
  await user.sees("server has stopped");
  await user.seesCube(cube);

  server = await serve({ port, folder: server.folder });
  await user.click("Solve it");
  await user.sees("A solution in 3 moves");
});

test("another port has the same cubes, and the page shares its times with `drill`", async () => {
  const attempt = { case: "first-corners-1", millis: 4321, penalty: "none", at: 1 };
  const user = await open({ folder: scratch });
  writeFileSync(
    join(scratch, "practice.json"),
    JSON.stringify({ version: 1, attempts: [attempt] }),
  );
  await user.press("r", "u");
  await user.click("Practice", "Start", /show the answer/);
  await user.sees("4.32");
  const rows = () => cubewright("drill", "--csv").stdout.trim().split("\n").length;
  await expect.poll(rows).toBe(3);

  const elsewhere = await open({ folder: scratch });
  await elsewhere.click("My cubes", /^Turned 3×3/);
  await elsewhere.seesCube(faceletsAfter("R U"));
});
