import { useSignalEffect } from "@preact/signals";
import { ArrowRight, Eye, Trash2, X } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Drill, Penalty } from "../../engine/types";
import type { App } from "../../state/app";
import { Practice, SOLVE } from "../../state/practice";
import { Button, IconButton } from "../common/Button";
import { Segments } from "../common/Fields";
import { Heading } from "../common/Heading";
import { useReveal } from "../common/useReveal";
import { useApp } from "../context";
import { TurnPad } from "../play/TurnPad";
import { Chooser } from "./Chooser";
import { Results } from "./Results";
import { Timer } from "./Timer";

/** A drill goes on while the user looks at another tab. */
let kept: Practice | undefined;

function practiceOf(app: App): Practice {
  kept ??= new Practice(app);
  return kept;
}

export function PracticePanel() {
  const app = useApp();
  const practice = practiceOf(app);
  useEffect(() => void app.notices.attempt(() => practice.list()), [app.colors.usual]);
  useSignalEffect(() => practice.watch());
  const drill = practice.drill.value;
  const problem = practice.logbook.problem.value;
  return (
    <>
      {drill ? <Drilling practice={practice} drill={drill} /> : <Chooser practice={practice} />}
      <p class="problem" role="alert">
        {problem}
      </p>
    </>
  );
}

interface Props {
  practice: Practice;
  drill: Drill;
}

function Drilling({ practice, drill }: Props) {
  const { notices } = useApp();
  const times = practice.logbook.times.value.find((it) => it.case === drill.case);
  const [isSolve, isRevealed] = [drill.case === SOLVE, practice.isRevealed];
  const last = practice.latest.value && times?.recent.at(-1)?.text;
  const top = useReveal<HTMLDivElement>(`${drill.scramble} ${isRevealed}`);
  return (
    <>
      <div ref={top} class="drill-top">
        <Heading title={isRevealed ? `${drill.name}: ${last}` : (practice.set?.title ?? "")}>
          <IconButton icon={X} label="Stop practising" onClick={() => practice.stop()} />
        </Heading>
      </div>
      {isRevealed ? (
        <Answer practice={practice} drill={drill} />
      ) : (
        <>
          <div>
            <p class="muted small">{drill.hold}</p>
            <p class="code scramble">{drill.scramble}</p>
          </div>
          <Timer key={drill.scramble} stopwatch={practice.stopwatch} last={last || "0.00"} />
        </>
      )}
      {isSolve && last && (
        <div class="verdict">
          <Verdict practice={practice} labels={{ none: "OK", "plus-two": "+2", dnf: "DNF" }} />
          <IconButton
            icon={Trash2}
            label="Delete this time"
            onClick={() => notices.attempt(() => practice.forget())}
          />
        </div>
      )}
      {!isSolve && !isRevealed && (
        <>
          <p class="small">
            <b>Goal:</b> {drill.goal} Time your own cube, or turn the one on the screen.
          </p>
          <Button icon={Eye} onClick={() => notices.attempt(() => practice.giveUp())}>
            I don’t know: show the answer
          </Button>
        </>
      )}
      {times && (isSolve || isRevealed) && <Results times={times} />}
      {!isSolve && <TurnPad />}
    </>
  );
}

function Answer({ practice, drill }: Props) {
  const { notices } = useApp();
  const next = useFocus();
  return (
    <>
      <p class="code scramble" data-answer>
        {drill.answer}
      </p>
      <div class="verdict" ref={next}>
        <Verdict practice={practice} labels={{ none: "I got it", dnf: "I missed it" }} />
        <Button
          once
          primary
          icon={ArrowRight}
          onClick={() => notices.attempt(() => practice.next())}
        >
          Next case
        </Button>
      </div>
      {drill.explanation.split("\n").map((text) => (
        <p key={text} class="small">
          {text}
        </p>
      ))}
    </>
  );
}

/** Gives the focus to the main button within, so that the space bar goes on to the next case. */
function useFocus() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(
    () => box.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true }),
    [],
  );
  return box;
}

function Verdict(props: { practice: Practice; labels: Partial<Record<Penalty, string>> }) {
  const { notices } = useApp();
  const { practice, labels } = props;
  return (
    <Segments
      label="How the attempt went"
      bare
      options={Object.entries(labels).map(([value, label]) => ({ value: value as Penalty, label }))}
      value={practice.latest.value?.penalty ?? "none"}
      onChange={(penalty) => notices.attempt(() => practice.penalize(penalty))}
    />
  );
}
