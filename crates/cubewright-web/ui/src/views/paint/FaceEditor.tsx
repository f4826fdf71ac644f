/** One face at a time, large enough for a finger, and paintable by typing the colours' letters. */

import { useSignal } from "@preact/signals";
import { Camera, ChevronLeft, ChevronRight } from "lucide-preact";
import { useRef } from "preact/hooks";
import { BLANK, FACE_NAMES, type Face, NEIGHBORS, stickersOf } from "../../cube/geometry";
import { inkOn, type Marks } from "../../cube/looks";
import { TOUR } from "../../state/painter";
import { Button, IconButton } from "../common/Button";
import { Segments } from "../common/Fields";
import { useReveal } from "../common/useReveal";
import { useApp } from "../context";
import { brushFor } from "../keys";
import { colorName } from "../stage/Net";
import { centerColor, howToHold } from "./holding";

export function FaceEditor() {
  const app = useApp();
  const { painter, scanner, settings } = app;
  const face = painter.face.value;
  const { scan } = painter.draft.value;
  const step = (by: number) => app.paintFace(TOUR.at((TOUR.indexOf(face) + by) % 6) ?? face);
  // On a small screen, the face is scrolled into view as soon as painting begins.
  const choice = face + painter.brush.value;
  const editor = useReveal<HTMLDivElement>(choice !== useRef(choice).current && choice);
  return (
    <div class="stack" ref={editor}>
      <Segments
        label="Face to paint"
        bare
        options={TOUR.map((value) => ({ value, label: FACE_NAMES[value] }))}
        value={face}
        onChange={(face) => app.paintFace(face)}
      />
      <p class="holding" aria-live="polite">
        {howToHold(painter.facelets, face, settings.scheme)}
      </p>
      <div class="face-editor">
        <IconButton icon={ChevronLeft} label="Previous face" onClick={() => step(-1)} />
        <Grid face={face} onEnd={() => face !== TOUR.at(-1) && step(1)} />
        <IconButton icon={ChevronRight} label="Next face" onClick={() => step(1)} />
      </div>
      {scan && (
        <Button icon={Camera} onClick={() => scanner.retake(scan, face)}>
          Retake this face
        </Button>
      )}
    </div>
  );
}

function remark({ faulty, uncertain, forced }: Marks, sticker: number, painted: boolean): string {
  if (faulty?.includes(sticker)) return ", at fault";
  if (uncertain?.includes(sticker)) return ", uncertain";
  return painted && forced?.includes(sticker) ? ", filled in for you" : "";
}

function Grid({ face, onEnd }: { face: Face; onEnd: () => void }) {
  const app = useApp();
  const { painter, settings, session } = app;
  const { size } = session;
  const { facelets } = painter;
  const grid = useRef<HTMLFieldSetElement>(null);
  const cursor = useSignal(0);
  const focus = (cell: number) => grid.current?.querySelectorAll("button")[cell]?.focus();

  const onKeyDown = (event: KeyboardEvent, cell: number, sticker: number) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
    const step = event.shiftKey ? undefined : steps[event.key as keyof typeof steps];
    const brush = brushFor(event.key, settings.scheme);
    if (!step && !brush) return;
    event.preventDefault();
    if (brush) painter.paint(sticker, brush);
    const next = cell + (step ?? (brush === BLANK ? -1 : 1));
    const runsOn = !step && next === size * size;
    if (runsOn) onEnd();
    focus(runsOn ? 0 : next);
  };

  // The bars round the grid have the colours of the neighbouring centres.
  const bars = NEIGHBORS[face].map((it) => centerColor(facelets, it, settings.scheme)?.rgb);
  return (
    <div class="surround">
      {bars.map(
        (color, side) =>
          color && <span key={side} class={`bar side-${side}`} style={{ background: color }} />,
      )}
      <fieldset ref={grid} aria-label={`${FACE_NAMES[face]} face`} style={{ "--size": size }}>
        {stickersOf(face, size).map((sticker, cell) => {
          const { color = "", glyph, ring } = app.looks.value[sticker] ?? {};
          const place = `Row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;
          const name = colorName(facelets[sticker], settings.scheme);
          return (
            <button
              type="button"
              key={cell}
              class={ring}
              style={{ background: color, color: inkOn(color) }}
              aria-label={`${place}: ${name}${remark(app.marks.value, sticker, facelets[sticker] !== BLANK)}`}
              tabIndex={cell === cursor.value % (size * size) ? 0 : -1}
              onFocus={() => {
                cursor.value = cell;
              }}
              onClick={() => painter.paint(sticker)}
              onKeyDown={(event) => onKeyDown(event, cell, sticker)}
            >
              {glyph}
            </button>
          );
        })}
      </fieldset>
    </div>
  );
}
