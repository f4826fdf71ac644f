/** What a guide says once the cube is solved, or has left its path. */

import { Route, Undo2 } from "lucide-preact";
import { spell } from "../../cube/moves";
import type { Guide } from "../../state/guide";
import { counted } from "../../state/notices";
import { Button } from "../common/Button";
import { Callout } from "../common/Callout";
import { useReveal } from "../common/useReveal";
import { useApp } from "../context";
import { NextCube } from "./Readiness";

/** A longer way back is counted, not spelled out. */
const LONGEST_SPELLED = 6;

export function Outcome({ guide }: { guide: Guide }) {
  const box = useReveal<HTMLDivElement>((guide.astray && guide.revealed) || guide.finished);
  return (
    <div class="outcome" ref={box} role="status">
      {guide.astray && <Astray guide={guide} />}
      {guide.finished && guide.end && <Reached guide={guide} />}
      {guide.finished && !guide.end && (
        <Callout tone="good" title="Solved!">
          <p>That took {counted(guide.spent, "move")}. Ready for another?</p>
          <NextCube />
        </Callout>
      )}
    </div>
  );
}

function Reached({ guide }: { guide: Guide }) {
  const { coach } = useApp();
  return (
    <Callout tone="good" title={guide.moves.length > 0 ? "Reached!" : "The cube is there already"}>
      <Button once onClick={() => coach.close(guide)}>
        Choose the next goal
      </Button>
    </Callout>
  );
}

/** A learner who has not been told the moves is free to find others, and is not warned off. */
function Astray({ guide }: { guide: Guide }) {
  const { coach, notices } = useApp();
  const told = guide.review.value;
  const review = told !== "unknown" && told?.status === "astray" ? told : null;
  const back = guide.wayBack;
  const way = back.length > LONGEST_SPELLED ? counted(back.length, "move") : spell(back);
  const goOn = review?.should_undo === false;
  const cost = (moves?: number) =>
    moves !== undefined && <small>{counted(moves, "move")} to the end</small>;
  const choices = (
    <div class="actions ways">
      <Button once primary={!goOn} icon={Undo2} onClick={() => guide.goBack()}>
        <span>Take me back {cost(review?.undo_length)}</span>
      </Button>
      <Button
        once
        primary={goOn}
        icon={Route}
        onClick={() => notices.attempt(() => coach.replan(guide))}
      >
        <span>Go on from here {cost(review?.lesson.length)}</span>
      </Button>
    </div>
  );
  if (!guide.revealed) {
    return (
      <Callout tone="info" title="You are going your own way">
        <p>Any moves that reach this step’s goal will do.</p>
        {choices}
      </Callout>
    );
  }
  return (
    <Callout tone="warning" title="You have left the path">
      <p>{review?.message ?? `That was not the next move. The way back is ${way}.`}</p>
      {choices}
    </Callout>
  );
}
