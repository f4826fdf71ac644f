/** The coming move, and the controls that play a solution or a lesson. */

import {
  Check,
  ChevronLeft,
  ChevronRight,
  CircleHelp,
  Pause,
  Play,
  Route,
  SkipBack,
} from "lucide-preact";
import type { Guide } from "../../state/guide";
import { capitalized, counted } from "../../state/notices";
import { SPEEDS } from "../../state/settings";
import { Button, IconButton } from "../common/Button";
import { MoveIcon } from "../common/MoveIcon";
import { useApp } from "../context";

export function Transport({ guide }: { guide: Guide }) {
  const { settings } = useApp();
  const [length, playing] = [guide.moves.length, guide.playing.value];
  const cursor = guide.finished && guide.detour.length > 0 ? length : guide.cursor;
  const atStart = cursor === 0 && guide.detour.length === 0;
  return (
    <section class="transport" aria-label="Playback">
      <Coming guide={guide} />
      <div class="buttons">
        <IconButton
          icon={SkipBack}
          label="Back to the start"
          disabled={atStart}
          onClick={() => guide.pauseAt(0)}
        />
        <IconButton
          icon={ChevronLeft}
          label="Step back"
          disabled={atStart}
          onClick={() => guide.stepBack()}
        />
        <IconButton
          once
          primary
          icon={playing ? Pause : Play}
          label={playing ? "Pause" : guide.step.value ? "Play this step" : "Play the moves"}
          onClick={() => guide.togglePlay()}
        />
        <IconButton
          icon={ChevronRight}
          label="Step forward"
          disabled={cursor === length}
          onClick={() => guide.stepForward()}
        />
      </div>
      <div class="scrubber">
        <input
          type="range"
          aria-label="Moves made"
          aria-valuetext={`${cursor} of ${length}`}
          max={length}
          value={cursor}
          style={{ "--filled": cursor / length }}
          onInput={(event) => guide.pauseAt(event.currentTarget.valueAsNumber)}
        />
        <span class="count">
          {cursor}/{length}
        </span>
        <select
          aria-label="Speed"
          value={settings.value.speed}
          onChange={(event) => settings.update({ speed: Number(event.currentTarget.value) })}
        >
          {SPEEDS.map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}

function Coming({ guide }: { guide: Guide }) {
  const move = guide.cue;
  if (move) {
    return (
      <div class="coming">
        <MoveIcon move={move} />
        <b>{move.name}</b>
        <p>{guide.astray ? `To get back, ${move.words}` : capitalized(move.words)}</p>
      </div>
    );
  }
  const [Icon, words] = guide.finished
    ? [Check, guide.end ? "The goal is reached" : "The cube is solved"]
    : guide.astray
      ? [Route, ownWay(guide)]
      : [CircleHelp, "Your move"];
  return (
    <div class="coming">
      <span class="badge">
        <Icon />
      </span>
      <p>{words}</p>
      {guide.astray && (
        <Button once onClick={() => guide.goBack()}>
          Go back
        </Button>
      )}
    </div>
  );
}

/** This is said here, where it is always in view, and moves no button from under a finger. */
function ownWay({ review: { value: review } }: Guide): string {
  const broken = review !== "unknown" && review?.status === "astray" ? review.broken.length : 0;
  if (broken === 0) return "Not the lesson’s way, but any way will do";
  return `${counted(broken, "finished piece")} ${broken > 1 ? "are" : "is"} out of place`;
}
