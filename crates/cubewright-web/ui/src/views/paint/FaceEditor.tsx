/** One face at a time, large enough for a finger, and paintable by typing the colours' letters. */

import { useSignal } from "@preact/signals";
import { ChevronLeft, ChevronRight } from "lucide-preact";
import { useRef } from "preact/hooks";
import { BLANK, FACE_NAMES, type Face, stickersOf } from "../../cube/geometry";
import { isBlack, type Marks } from "../../cube/looks";
import { TOUR } from "../../state/draft";
import type { Brush } from "../../state/painter";
import { IconButton } from "../common/Button";
import { Segments } from "../common/Fields";
import { useApp } from "../context";
import { brushFor } from "../keys";
import { colorName } from "../stage/Net";
import { howToHold, sideColors } from "./holding";

export function FaceEditor() {
  const app = useApp();
  const { painter, colors } = app;
  const face = painter.face.value;
  const step = (by: number) => app.paintFace(TOUR.at((TOUR.indexOf(face) + by) % 6) ?? face);
  return (
    <div class="stack editor">
      <Segments
        label="Face to paint"
        bare
        options={TOUR.map((value) => ({ value, label: FACE_NAMES[value] }))}
        value={face}
        onChange={(face) => app.paintFace(face)}
      />
      <p class="holding" aria-live="polite">
        {howToHold(painter.deduced, face, colors.scheme)}
      </p>
      <div class="face-editor">
        <IconButton icon={ChevronLeft} label="Previous face" onClick={() => step(-1)} />
        <Grid face={face} onLeave={step} />
        <IconButton icon={ChevronRight} label="Next face" onClick={() => step(1)} />
      </div>
    </div>
  );
}

function remark(
  { faulty, uncertain, suggested }: Marks,
  sticker: number,
  painted: boolean,
): string {
  if (faulty?.includes(sticker)) return ", at fault";
  if (uncertain?.includes(sticker)) return ", uncertain";
  return painted && suggested?.includes(sticker) ? ", filled in for you" : "";
}

/** `onLeave` goes on by so many faces. */
function Grid({ face, onLeave }: { face: Face; onLeave: (by: number) => void }) {
  const app = useApp();
  const { painter, colors, session } = app;
  const { size } = session;
  const { facelets } = painter;
  const grid = useRef<HTMLFieldSetElement>(null);
  const cursor = useSignal(0);
  /** Whether typing has brought the focus to where it is, so that Backspace means the cell before. */
  const isTyping = useRef(false);
  const area = size * size;
  const focus = (cell: number) =>
    grid.current?.querySelectorAll("button")[cell]?.focus({ preventScroll: true });

  /** Past the very last sticker there is nothing to paint, and a further letter must not. */
  const type = (cell: number, brush: Brush) => {
    const sticker = stickersOf(face, size)[cell];
    if (sticker === undefined) return;
    painter.paint(sticker, brush);
    if (cell + 1 < area) return focus(cell + 1);
    if (face === TOUR.at(-1)) return grid.current?.focus({ preventScroll: true });
    onLeave(1);
    focus(0);
  };

  /** The cell before the first is the last of the face before. */
  const erase = (cell: number) => {
    if (cell < 0 && face === TOUR[0]) return;
    if (cell < 0) onLeave(-1);
    const sticker = stickersOf(painter.face.peek(), size).at(cell);
    if (sticker !== undefined) painter.paint(sticker, BLANK);
    focus((cell + area) % area);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = event.target === grid.current ? area : cursor.value % area;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
    const step = event.shiftKey ? undefined : steps[event.key as keyof typeof steps];
    const brush = brushFor(event.key, colors.scheme);
    if (!step && !brush) return;
    event.preventDefault();
    if (step) focus(cell + step);
    else if (brush === BLANK)
      erase(event.key === "Backspace" && isTyping.current ? cell - 1 : cell);
    else if (brush) type(cell, brush);
    isTyping.current = !step;
  };

  return (
    <div class={size > 3 ? "surround big" : "surround"} style={{ "--size": size }}>
      {sideColors(painter.deduced, face, colors.scheme).map((bars, side) => (
        <div key={side} class={`side side-${side}`}>
          {bars.map((color, at) => (
            <span key={at} class={color && "bar"} style={{ background: color?.rgb }} />
          ))}
        </div>
      ))}
      <fieldset
        ref={grid}
        tabIndex={-1}
        onKeyDown={onKeyDown}
        aria-label={`${FACE_NAMES[face]} face`}
      >
        {stickersOf(face, size).map((sticker, cell) => {
          const { color = "", ink, glyph, ring } = app.looks.value[sticker] ?? {};
          const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
          const name = colorName(facelets[sticker], colors.scheme);
          return (
            <button
              type="button"
              key={cell}
              class={isBlack(color) ? `${ring} black` : ring}
              style={{ background: color, color: ink }}
              aria-label={`${place}: ${name}${remark(app.marks.value, sticker, facelets[sticker] !== BLANK)}`}
              tabIndex={cell === cursor.value % (size * size) ? 0 : -1}
              onFocus={() => {
                cursor.value = cell;
                isTyping.current = false;
              }}
              onClick={() => painter.paint(sticker)}
            >
              {glyph}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
