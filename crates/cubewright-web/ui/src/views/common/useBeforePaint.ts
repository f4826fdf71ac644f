import { useLayoutEffect } from "preact/hooks";

/**
 * An effect that runs once the whole page is up to date, and before that is on show. A scroll that
 * came any later would move a button from under a finger.
 */
export function useBeforePaint(effect: () => void, subject: unknown): void {
  useLayoutEffect(() => queueMicrotask(effect), [subject]);
}
