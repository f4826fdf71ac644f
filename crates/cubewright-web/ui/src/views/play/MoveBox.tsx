/** A box for typed moves. A copy of the text lies behind it, to carry the mark under a mistake. */

import { useSignal, useSignalEffect } from "@preact/signals";
import { CornerDownLeft } from "lucide-preact";
import { useRef } from "preact/hooks";
import { EngineError } from "../../engine/engine";
import { messageOf } from "../../state/notices";
import { IconButton } from "../common/Button";
import { Readings, readingsIn } from "../common/Readings";
import { useKeptText } from "../common/useKeptText";
import { useApp } from "../context";

/** A bracket that is not closed yet is no mistake, so checking waits for a pause in the typing. */
const PAUSE = 600;

export function MoveBox() {
  const { engine, session } = useApp();
  const text = useKeptText("moves");
  const refusal = useSignal<{ text: string; size: number; error: unknown } | null>(null);
  const queue = useRef(Promise.resolve());

  useSignalEffect(() => {
    const [typed, size] = [text.value, session.size];
    if (typed === "") return undefined;
    const check = async () => {
      // Why these moves were not made stays on show, even if the engine is well again.
      if (refusal.value?.text === typed && refusal.value.size === size) return;
      const refuse = (error: unknown) => ({ text: typed, size, error });
      refusal.value = await engine.parse(typed, size).then(() => null, refuse);
    };
    const timer = setTimeout(check, PAUSE);
    return () => clearTimeout(timer);
  });

  // The box is emptied at once for whatever is typed next, and the lines are made in order.
  const submit = () => {
    const typed = text.value;
    text.value = "";
    refusal.value = null;
    if (typed.trim() === "") return;
    queue.current = queue.current.then(async () => {
      try {
        const moves = await engine.parse(typed, session.size);
        session.turn(session.table.sequence(moves));
      } catch (error) {
        text.value = `${typed} ${text.value}`.trimEnd();
        refusal.value = { text: text.value, size: session.size, error };
      }
    });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    submit();
  };

  const error = refusal.value?.text === text.value ? refusal.value.error : null;
  const readings = readingsIn(error);
  const choose = (moves: string | null) => {
    if (moves === null || text.value === "") return;
    text.value = "";
    session.turn(session.table.sequence(moves));
  };
  const [start, end] = (error instanceof EngineError && error.details.span) || [0, 0];
  return (
    <div class="field">
      <label class="label" for="typed-moves">
        Type moves
      </label>
      <div class="move-box">
        <div class="code" aria-hidden="true">
          {text.value.slice(0, start)}
          <mark>{text.value.slice(start, end)}</mark>
          {text.value.slice(end)}{" "}
        </div>
        <textarea
          id="typed-moves"
          class="code"
          rows={1}
          placeholder="R U R' U'"
          spellcheck={false}
          autocapitalize="none"
          autocomplete="off"
          enterkeyhint="go"
          aria-invalid={error !== null}
          aria-describedby="typed-moves-problem"
          value={text.value}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
          onKeyDown={onKeyDown}
        />
        <IconButton icon={CornerDownLeft} label="Make these moves" onClick={submit} />
      </div>
      <p id="typed-moves-problem" class="problem" role="alert">
        {error !== null && !readings && messageOf(error)}
      </p>
      {readings && <Readings readings={readings} onChoose={({ moves }) => choose(moves)} />}
    </div>
  );
}
