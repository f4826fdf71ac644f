import { defineConfig } from "vitest/config";

// The limits are generous, since WebGL runs on the processor here. No test measures time.
export default defineConfig({
  test: {
    dir: "e2e",
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
