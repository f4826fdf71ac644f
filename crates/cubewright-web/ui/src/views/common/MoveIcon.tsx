/** A move as the diagrams in printed guides show it: the cube from the front, with an arrow. */

import type { Move } from "../../cube/moves";
import { useApp } from "../context";

const STRAIGHT = {
  shaft: "M0 9V-9",
  head: "M-3.4-5.6 0-9 3.4-5.6",
  second: "M-3.4-1.2 0-4.6 3.4-1.2",
};
const ROUND = {
  shaft: "M-5.3 5.3A7.5 7.5 0 1 1 7.5 0",
  head: "M4.1-2.6 7.5.8 10.9-2.6",
  second: "M4.1 1.8 7.5 5.2 10.9 1.8",
};

/** Layers of any size are drawn as those of a 3x3: -1, 0 or 1 along their axis. */
function thirds({ low, high }: Move, size: number): [number, number] {
  const third = (coordinate: number) => Math.trunc(coordinate / (size - 1));
  return [third(low), third(high)];
}

export function MoveIcon({ move }: { move: Move }) {
  const [low, high] = thirds(move, useApp().session.size);
  const aroundFront = move.axis === 2;
  const behind = aroundFront && high < 1;
  const arrow = aroundFront ? ROUND : STRAIGHT;
  // A row is drawn as a column on its side.
  const tilt = move.axis === 1 ? "rotate(-90)" : undefined;
  const forward = move.turns < 0 ? 1 : -1;
  const aim = aroundFront
    ? `scale(${forward} 1)`
    : `translate(${4.5 * (low + high)}) scale(1 ${forward})`;
  const band = aroundFront
    ? { x: -13.5, width: 27 }
    : { x: 9 * low - 4.5, width: 9 * (high - low + 1) };
  return (
    <svg class="move-icon" viewBox="-16 -16 32 32" aria-hidden="true">
      <g transform={tilt}>
        {behind && <rect class="moving" x={-10.5} y={-16} width={26.5} height={26.5} rx={3} />}
        <g transform={behind ? "translate(-1.5 1.5) scale(.92)" : undefined}>
          {behind && <rect class="cover" x={-14} y={-14} width={28} height={28} rx={3} />}
          {[-1, 0, 1].flatMap((x) =>
            [-1, 0, 1].map((y) => (
              <rect
                class="cell"
                key={`${x},${y}`}
                x={9 * x - 4}
                y={9 * y - 4}
                width={8}
                height={8}
                rx={1.6}
              />
            )),
          )}
          {!behind && <rect class="moving" {...band} y={-13.5} height={27} rx={2.5} />}
          <g class={behind ? "arrow apart" : "arrow"} transform={aim}>
            <path d={arrow.shaft + arrow.head + (move.amount === 2 ? arrow.second : "")} />
          </g>
        </g>
      </g>
    </svg>
  );
}
