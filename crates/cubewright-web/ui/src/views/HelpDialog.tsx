import { FACES } from "../cube/geometry";
import { Dialog } from "./common/Dialog";
import { MoveIcon } from "./common/MoveIcon";
import { useApp } from "./context";

const NOTATION = [
  ["R", "A letter turns that face clockwise, as seen when looking straight at it."],
  ["R'", "A prime turns it anticlockwise."],
  ["R2", "A 2 turns it half-way round."],
  ["y", "x, y and z turn the whole cube, the same way as R, U and F."],
] as const;

const KEYS = [
  ["U D L R F B", "Turn the top (up), bottom (down), left, right, front or back face"],
  ["M E S", "Turn a middle slice"],
  ["X Y Z", "Turn the whole cube"],
  ["Shift", "Hold it to turn anticlockwise"],
  ["2", "Make the next turn a half turn"],
  ["← →", "Step back or forward"],
  ["Space", "Play or pause a solution"],
  ["Ctrl+Z Ctrl+Y", "Undo or redo"],
  ["Shift+arrows", "Look around the cube"],
  ["0", "Reset the view"],
] as const;

export function HelpDialog({ onClose }: { onClose: () => void }) {
  const { session, colors } = useApp();
  const { table } = session;
  const letters = FACES.map((face) => colors.scheme[face].letter).join(" ");
  const rows = [...KEYS, [letters, "When painting, choose a colour by its letter"] as const];
  return (
    <Dialog title="Help" onClose={onClose} wide>
      <p>
        Drag a row or column of the cube to turn it, and drag the background to look around. To
        solve a real cube, scan, paint or paste it under <b>Enter</b>, then choose <b>Solve</b> or{" "}
        <b>Learn</b>. Every cube that you work on is kept under <b>My cubes</b>.
      </p>
      <h3>How moves are written</h3>
      <ul class="notation">
        {NOTATION.map(([name, meaning]) => {
          const move = table.named(name);
          return (
            <li key={name}>
              {move && <MoveIcon move={move} />}
              <b>{name}</b>
              <span>{meaning}</span>
            </li>
          );
        })}
      </ul>
      <h3>Keys</h3>
      <dl class="keys">
        {rows.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        Built with three.js, Preact, Valibot and Lucide: see their{" "}
        <a href="licenses.txt" target="_blank" rel="noreferrer">
          licences
        </a>
        .
      </p>
    </Dialog>
  );
}
