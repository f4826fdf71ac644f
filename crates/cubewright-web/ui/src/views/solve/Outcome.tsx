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
  const box = useReveal<HTMLDivElement>(guide.astray || guide.finished);
  return (
    <div class="outcome" ref={box} role="status">
      {guide.astray && <Astray guide={guide} />}
      {guide.finished && (
        <Callout tone="good" title="Solved!">
          <p>That took {counted(guide.moves.length, "move")}. Ready for another?</p>
          <NextCube />
        </Callout>
      )}
    </div>
  );
}

function Astray({ guide }: { guide: Guide }) {
  const { coach, notices } = useApp();
  const review = coach.review.value?.status === "astray" ? coach.review.value : null;
  const back = guide.wayBack;
  const way = back.length > LONGEST_SPELLED ? counted(back.length, "move") : spell(back);
  const goOn = review?.undo_is_shorter === false;
  return (
    <Callout tone="warning" title="You have left the path">
      <p>{review?.message ?? `That was not the next move. The way back is ${way}.`}</p>
      <div class="actions">
        <Button primary={!goOn} icon={Undo2} onClick={() => guide.stepBy(-1)}>
          Take me back
        </Button>
        <Button primary={goOn} icon={Route} onClick={() => notices.attempt(() => coach.replan())}>
          Go on from here
        </Button>
      </div>
    </Callout>
  );
}
