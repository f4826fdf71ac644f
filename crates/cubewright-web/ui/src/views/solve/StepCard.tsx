/** One step of a lesson: its explanation, or in practice the hints that were asked for. */

import {
  CircleCheck,
  Eye,
  Hand,
  Lightbulb,
  type LucideIcon,
  RotateCw,
  Search,
  TriangleAlert,
} from "lucide-preact";
import type { Guide, Step } from "../../state/guide";
import { capitalized } from "../../state/notices";
import { Button } from "../common/Button";
import { MoveList } from "../common/MoveList";
import { useReveal } from "../common/useReveal";

const HINTS = ["Hint: which piece?", "Hint: what is the idea?", "Show the moves"];

/** The topics that are told point by point. Notation is not: playback puts each move into words. */
const ICONS: Record<string, LucideIcon> = {
  find: Search,
  hold: Hand,
  pattern: Eye,
  warning: TriangleAlert,
  moves: RotateCw,
  result: CircleCheck,
  hint: Lightbulb,
};

export function StepCard({ guide, step }: { guide: Guide; step: Step }) {
  const hints = step.hints.slice(0, guide.hints.value);
  const paragraphs = guide.practicing.value
    ? hints.map((text) => ({ topic: "hint", text }))
    : step.paragraphs;
  const top = useReveal<HTMLParagraphElement>(step);
  const on = (wanted: string) =>
    paragraphs.filter(({ topic }) => topic === wanted).map(({ text }) => <p key={text}>{text}</p>);
  return (
    <article class="step" aria-label="This step">
      <div class="stack" aria-live="polite">
        <p class="label" ref={top}>
          Step {guide.steps.indexOf(step) + 1} of {guide.steps.length}
          {guide.revealed && step.algorithm && ` · ${capitalized(step.algorithm)}`}
        </p>
        <h3>{step.title}</h3>
        {on("basics").length > 0 && (
          <details>
            <summary>New to the cube? Read this first</summary>
            {on("basics")}
          </details>
        )}
        {on("about").length > 0 && <div class="muted small">{on("about")}</div>}
        {paragraphs.map(({ topic, text }, index) => {
          const Icon = ICONS[topic];
          return (
            Icon && (
              <p key={index} class="point" data-topic={topic}>
                <Icon />
                {text}
              </p>
            )
          );
        })}
        {paragraphs.length === 0 && (
          <p class="muted">Your turn. Drag the layers, or use the buttons or keys.</p>
        )}
      </div>
      {guide.revealed ? (
        <MoveList
          label="Moves of this step"
          moves={guide.moves}
          from={step.from}
          to={step.to}
          current={guide.shownCursor.value}
          faded="earlier"
          onPick={(index) => guide.pauseAt(index)}
        />
      ) : (
        <Button icon={Lightbulb} onClick={() => guide.hint()}>
          {HINTS[hints.length]}
        </Button>
      )}
    </article>
  );
}
