import { useEffect, useRef } from "preact/hooks";

/** A ref for an element that scrolls into view whenever `subject` changes, unless that is false. */
export function useReveal<T extends Element>(subject: unknown) {
  const element = useRef<T>(null);
  useEffect(() => {
    if (subject !== false) element.current?.scrollIntoView({ block: "nearest" });
  }, [subject]);
  return element;
}
