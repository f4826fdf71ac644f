import { Redo2, SkipBack, Undo2 } from "lucide-preact";
import { IconButton } from "../common/Button";
import { MoveList } from "../common/MoveList";
import { useApp } from "../context";

/** How many moves are listed on each side of the current one. */
const REACH = 150;

export function History() {
  const { session, cubes, flat, notices } = useApp();
  const { moves, position } = session.timeline.value;
  return (
    <section class="history" aria-label="History">
      <IconButton
        icon={SkipBack}
        label="Back to the start"
        disabled={position === 0}
        onClick={() => session.goTo(0)}
      />
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={!cubes.canUndo}
        onClick={() => notices.attempt(() => cubes.undo())}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        disabled={!cubes.canRedo}
        onClick={() => notices.attempt(() => cubes.redo())}
      />
      {moves.length === 0 ? (
        <Invitation flat={flat.value} />
      ) : (
        <>
          <MoveList
            label="Moves made"
            moves={moves}
            from={Math.max(0, position - REACH)}
            to={Math.min(moves.length, position + REACH)}
            current={position - 1}
            faded="later"
            onPick={(index) => session.goTo(index + 1)}
          />
          <span class="count">
            {position}/{moves.length}
          </span>
        </>
      )}
    </section>
  );
}

function Invitation({ flat }: { flat: boolean }) {
  if (flat) return <p class="muted">Use the buttons or the keys.</p>;
  return (
    <p class="muted">
      Drag a layer to turn it<span class="roomy">, or the background to look around</span>.
    </p>
  );
}
