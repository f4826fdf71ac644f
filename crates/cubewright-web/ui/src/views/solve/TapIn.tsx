/** A face or two of the real cube, tapped in colour by colour. */

import type { Signal } from "@preact/signals";
import { Delete } from "lucide-preact";
import { BLANK, FACE_NAMES, FACES, type Face } from "../../cube/geometry";
import { looks } from "../../cube/looks";
import type { Guide } from "../../state/guide";
import { capitalized } from "../../state/notices";
import { IconButton } from "../common/Button";
import { FlatFace } from "../common/FlatFace";
import { useApp } from "../context";

/** What has been tapped in for each face that was asked for. The last is the one in hand. */
type Taps = { face: Face; stickers: string }[];

export const NO_TAPS: Taps = [{ face: "F", stickers: "" }];

export const facesOf = (taps: Taps) => Object.fromEntries(taps.map((it) => [it.face, it.stickers]));

function request(face: Face, isFirst: boolean): string {
  if (isFirst)
    return "Hold your cube any way, and turn none of its layers. Tap the colours that face you";
  const name = FACE_NAMES[face].toLowerCase();
  const motion =
    face === "U" || face === "D"
      ? `tip the ${name} towards you`
      : `turn the ${name} side towards you, keeping the top on top`;
  return `One more face, please. From the first hold, ${motion}. Tap its colours`;
}

export function TapIn({ guide, taps }: { guide: Guide; taps: Signal<Taps> }) {
  const { finder, colors, session, settings } = useApp();
  const area = session.size ** 2;

  const change = async (edit: (stickers: string) => string) => {
    const last = taps.value.at(-1);
    const stickers = edit(last?.stickers ?? "");
    if (!last || stickers.length > area) return;
    finder.reset();
    taps.value = [...taps.value.slice(0, -1), { ...last, stickers }];
    const finding =
      stickers.length === area ? await finder.tapIn(guide, facesOf(taps.value)) : null;
    if (finding?.kind === "more")
      taps.value = [...taps.value, { face: finding.face, stickers: "" }];
  };
  const erase = () => {
    if (taps.value.length > 1 && taps.value.at(-1)?.stickers === "") {
      taps.value = taps.value.slice(0, -1);
    }
    return change((stickers) => stickers.slice(0, -1));
  };

  const { face = "F", stickers = "" } = taps.value.at(-1) ?? {};
  const palette = colors.palette.value;
  const tapped = looks(stickers.padEnd(area, BLANK), {}, palette, settings.value.letters);
  const shown = tapped.map((it, at) =>
    at === stickers.length ? { ...it, ring: "dashed" as const } : it,
  );
  return (
    <>
      <p role="status">{request(face, taps.value.length === 1)}, row by row from the top left.</p>
      <svg
        class="lost-face"
        viewBox="-0.03 -0.03 1.06 1.06"
        role="img"
        aria-label={`${stickers.length} of ${area} stickers`}
      >
        <FlatFace looks={shown} />
      </svg>
      <fieldset class="lost-colors" aria-label="Colours">
        {FACES.map((color) => (
          <button
            type="button"
            key={color}
            aria-label={capitalized(palette[color].name)}
            style={{ background: palette[color].rgb, color: palette[color].ink }}
            onClick={() => change((sofar) => sofar + color)}
          >
            {settings.value.letters && palette[color].letter}
          </button>
        ))}
        <IconButton icon={Delete} label="Erase the last" onClick={erase} />
      </fieldset>
    </>
  );
}
