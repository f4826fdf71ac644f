import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { quietly } from "../../storage/records";

/** Text that is being typed, which this tab keeps through a change of view or a reload. */
export function useKeptText(name: string): Signal<string> {
  const key = `cubewright.typed.${name}`;
  const text = useSignal(quietly(() => sessionStorage.getItem(key)) ?? "");
  useLayoutEffect(
    () => text.subscribe((typed) => quietly(() => sessionStorage.setItem(key, typed))),
    [key, text],
  );
  return text;
}
