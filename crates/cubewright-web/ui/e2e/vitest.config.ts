import { defineConfig } from "vitest/config";

declare module "vitest" {
  interface ProvidedContext {
    host: "server" | "site";
  }
}

const project = (host: "server" | "site", leftOut: string) => ({
  extends: true as const,
  test: { name: host, provide: { host }, exclude: [`**/${leftOut}.test.ts`] },
});

// The limits are generous, since WebGL runs on the processor here. No test measures time.
export default defineConfig({
  test: {
    dir: "e2e",
    // A file runs on both hosts, unless it is about one of them, or about the page alone.
    projects: [
      project("server", "{site,wasm,front-ends,coach,learn,methods,paint,phone,share}"),
      project("site", "{server,integration,stage,access,scan}"),
    ],
    // One more than CI has cores, since a test often waits for a frame.
    maxWorkers: 3,
    isolate: false,
    setupFiles: "e2e/setup.ts",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
