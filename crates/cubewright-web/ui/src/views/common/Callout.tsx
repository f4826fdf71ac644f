import { CircleAlert, CircleCheck, Info } from "lucide-preact";
import type { ComponentChildren } from "preact";

const ICONS = { info: Info, good: CircleCheck, warning: CircleAlert };

interface Props {
  tone: keyof typeof ICONS;
  title: string;
  children?: ComponentChildren;
}

export function Callout({ tone, title, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div class={`callout ${tone}`}>
      <h3>
        <Icon />
        {title}
      </h3>
      {children}
    </div>
  );
}
