import { useRef } from "preact/hooks";
import { useBeforePaint } from "./useBeforePaint";

/** A ref for an element that scrolls into view whenever `subject` changes, unless that is false. */
export function useReveal<T extends Element>(subject: unknown) {
  const element = useRef<T>(null);
  useBeforePaint(() => {
    if (subject !== false) element.current?.scrollIntoView({ block: "nearest" });
  }, subject);
  return element;
}
