import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { resultOf, Stopwatch } from "./stopwatch";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function timer(inspects = false) {
  const onStop = vi.fn();
  const stopwatch = new Stopwatch(() => inspects, onStop);
  const tap = (after: number) => {
    vi.advanceTimersByTime(after);
    stopwatch.press();
    stopwatch.release();
  };
  return { stopwatch, tap, stops: onStop.mock.calls };
}

test("time in which the device sleeps counts, and a clock that is set back does not", () => {
  for (const [jump, expected] of [
    [60_000, 65_000],
    [-60_000, 5000],
    [300, 5000],
  ] as const) {
    const { tap, stops } = timer();
    tap(0);
    vi.setSystemTime(Date.now() + jump);
    tap(5000);
    expect(stops).toEqual([[expected, "none"]]);
  }
});

test("a double tap stops the clock once, and a scroll does not start it", () => {
  const { stopwatch, tap, stops } = timer(true);
  for (const after of [0, 16_000, 9000, 200]) tap(after);
  expect([stopwatch.phase.value, stops]).toEqual(["idle", [[9000, "plus-two"]]]);
  vi.advanceTimersByTime(1000);
  stopwatch.press();
  stopwatch.withdraw();
  stopwatch.release();
  expect(stopwatch.phase.value).toBe("idle");
});

test("a result is cut off after the hundredths, and penalties add up", () => {
  const attempt = { case: "solve", millis: 58_999, at: 0, penalty: "none" } as const;
  expect(resultOf(attempt)).toBe("58.99");
  expect(resultOf({ ...attempt, penalty: "plus-two", inspection: "plus-two" })).toBe("1:02.99");
  expect(resultOf({ ...attempt, inspection: "dnf" })).toBe("DNF");
});
