import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useBeforePaint } from "./useBeforePaint";

/**
 * A panel's title. A new panel often replaces the button that called for it, so the title takes the
 * focus if nothing else has it.
 */
export function Heading({ title, children }: { title: string; children?: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useBeforePaint(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, title);
  return (
    <div class="heading">
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </div>
  );
}
