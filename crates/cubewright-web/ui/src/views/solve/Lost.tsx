/** "I'm lost": a face or two of the real cube, tapped in, bring the screen back to that cube. */

import { useSignal } from "@preact/signals";
import { Delete, LifeBuoy } from "lucide-preact";
import { BLANK, FACE_NAMES, FACES, type Face } from "../../cube/geometry";
import { looks } from "../../cube/looks";
import { EngineError } from "../../engine/engine";
import type { Guide } from "../../state/guide";
import { capitalized, messageOf } from "../../state/notices";
import { Button, IconButton } from "../common/Button";
import { Callout } from "../common/Callout";
import { Dialog } from "../common/Dialog";
import { FlatFace } from "../common/FlatFace";
import { useApp } from "../context";

export function Lost({ guide }: { guide: Guide }) {
  const isOpen = useSignal(false);
  const show = (open: boolean) => () => {
    guide.pause();
    isOpen.value = open;
  };
  return (
    <>
      <Button once icon={LifeBuoy} onClick={show(true)}>
        I’m lost
      </Button>
      {isOpen.value && <LostDialog guide={guide} onClose={show(false)} />}
    </>
  );
}

/** What has been tapped in for each face that was asked for. The last is the one in hand. */
type Sights = { face: Face; stickers: string }[];

function request(face: Face, isFirst: boolean): string {
  if (isFirst)
    return "Hold your cube any way, and turn none of its layers. Tap the colours that face you";
  const motion =
    face === "U" || face === "D"
      ? `tip the ${FACE_NAMES[face]} towards you`
      : `turn the ${FACE_NAMES[face]} side towards you, keeping the top on top`;
  return `One more face, please. From the first hold, ${motion}. Tap its colours`;
}

function LostDialog({ guide, onClose }: { guide: Guide; onClose: () => void }) {
  const { coach, colors, session, settings } = useApp();
  const sights = useSignal<Sights>([{ face: "F", stickers: "" }]);
  const outcome = useSignal<{ story: string } | { error: unknown } | null>(null);
  const area = session.size ** 2;

  const locate = async (seen: Sights) => {
    const on = (face: Face) => seen.find((it) => it.face === face)?.stickers ?? BLANK.repeat(area);
    try {
      const story = await coach.locate(guide, FACES.map(on).join(""), () => sights.peek() === seen);
      if (story) outcome.value = { story };
    } catch (error) {
      if (sights.peek() !== seen) return;
      const face = error instanceof EngineError && error.details.face;
      if (face) sights.value = [...seen, { face, stickers: "" }];
      else outcome.value = { error };
    }
  };
  const change = (edit: (stickers: string) => string) => {
    const last = sights.value.at(-1);
    const stickers = edit(last?.stickers ?? "");
    if (!last || stickers.length > area) return;
    outcome.value = null;
    sights.value = [...sights.value.slice(0, -1), { ...last, stickers }];
    if (stickers.length === area) void locate(sights.value);
  };
  const erase = () => {
    if (sights.value.length > 1 && sights.value.at(-1)?.stickers === "") {
      sights.value = sights.value.slice(0, -1);
    }
    change((stickers) => stickers.slice(0, -1));
  };

  if (outcome.value && "story" in outcome.value) {
    return (
      <Dialog title="Found you" onClose={onClose}>
        <p role="status">{outcome.value.story}</p>
        <p class="muted">
          The screen now shows your cube, with the face that you tapped first in front.
        </p>
        <Button once primary onClick={onClose}>
          Show me the way
        </Button>
      </Dialog>
    );
  }
  const { face = "F", stickers = "" } = sights.value.at(-1) ?? {};
  const palette = colors.palette.value;
  const tapped = looks(stickers.padEnd(area, BLANK), {}, palette, settings.value.letters);
  const shown = tapped.map((it, at) =>
    at === stickers.length ? { ...it, ring: "dashed" as const } : it,
  );
  return (
    <Dialog title="Find my place" onClose={onClose}>
      <p role="status">{request(face, sights.value.length === 1)}, row by row from the top left.</p>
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
      {outcome.value && (
        <Callout tone="warning" title="Your place was not found">
          <p>
            {outcome.value.error instanceof EngineError && outcome.value.error.kind === "lost"
              ? "No cube within two slips of the plan looks like this. Check the stickers, or enter your whole cube under Enter."
              : messageOf(outcome.value.error)}
          </p>
        </Callout>
      )}
    </Dialog>
  );
}
