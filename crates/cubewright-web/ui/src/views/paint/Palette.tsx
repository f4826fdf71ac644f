import { Check, Eraser, Redo2, Undo2 } from "lucide-preact";
import { BLANK, type Face } from "../../cube/geometry";
import { capitalized } from "../../state/notices";
import type { Brush } from "../../state/painter";
import { IconButton } from "../common/Button";
import { useApp } from "../context";

/** Opposite colours stand side by side. */
const ORDER: Face[] = ["U", "D", "R", "L", "F", "B"];

export function Palette() {
  const { painter, colors, settings } = useApp();
  const choice = (brush: Brush) => ({
    "aria-pressed": painter.brush.value === brush,
    onClick: () => {
      painter.brush.value = brush;
    },
  });
  return (
    <fieldset class="palette" aria-label="Colours">
      {ORDER.map((face) => {
        const { name, letter, rgb, ink } = colors.palette.value[face];
        const left = painter.remaining(face);
        const tally = left < 0 ? `${-left} over` : `${left} left`;
        return (
          <button
            type="button"
            key={face}
            aria-label={`${capitalized(name)}, ${tally}`}
            {...choice(face)}
          >
            <span class="swatch" style={{ background: rgb, color: ink }}>
              {settings.value.letters ? letter : left === 0 && <Check />}
            </span>
            <span class={left < 0 ? "over" : undefined}>{tally}</span>
          </button>
        );
      })}
      <button type="button" {...choice(BLANK)}>
        <span class="swatch">
          <Eraser />
        </span>
        Erase
      </button>
      <IconButton
        icon={Undo2}
        label="Undo"
        disabled={!painter.canUndo}
        onClick={() => painter.undo()}
      />
      <IconButton
        icon={Redo2}
        label="Redo"
        disabled={painter.undone.value.length === 0}
        onClick={() => painter.redo()}
      />
    </fieldset>
  );
}
