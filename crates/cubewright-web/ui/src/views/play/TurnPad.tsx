/** A button for every turn of every face, and of the whole cube. */

import { FACE_NAMES, type Face } from "../../cube/geometry";
import type { Move } from "../../cube/moves";
import { sentence } from "../../state/notices";
import { Segments } from "../common/Fields";
import { MoveIcon } from "../common/MoveIcon";
import { useApp } from "../context";

const COLUMNS: Face[] = ["U", "D", "L", "R", "F", "B"];
/** Clockwise, anticlockwise, half a turn. */
const AMOUNTS = [1, 3, 2];

export function TurnPad() {
  const app = useApp();
  const { table } = app.session;
  const depths = Array.from({ length: Math.floor(table.size / 2) }, (_, index) => index + 1);
  return (
    <>
      <fieldset class="field">
        <legend>Turn a face</legend>
        <div class="pad faces">
          {COLUMNS.flatMap((face) => [
            <span key={face} aria-hidden="true">
              {FACE_NAMES[face]}
            </span>,
            ...AMOUNTS.map((amount) => (
              <Key key={face + amount} move={app.faceMove(face, amount)} />
            )),
          ])}
        </div>
      </fieldset>
      {depths.length > 1 && (
        <Segments
          label="Layers that turn together"
          bare
          options={depths.map((value) => ({
            value,
            label: value === 1 ? "Outer layer" : `${value} layers`,
          }))}
          value={app.depth.value}
          onChange={(depth) => {
            app.depth.value = depth;
          }}
        />
      )}
      <fieldset class="field">
        <legend>Turn the whole cube</legend>
        <div class="pad">
          {table.sequence("y y' x x' z z'").map((move) => (
            <Key key={move.name} move={move} />
          ))}
        </div>
      </fieldset>
    </>
  );
}

function Key({ move }: { move: Move | undefined }) {
  const { session } = useApp();
  if (!move) return null;
  return (
    <button
      type="button"
      class="tile"
      title={sentence(move.words)}
      aria-label={`${move.name}: ${move.words}`}
      onClick={() => session.turn([move])}
    >
      <MoveIcon move={move} />
      {move.name}
    </button>
  );
}
