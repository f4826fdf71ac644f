/** The cube unfolded. It can be painted, and it describes the cube to screen readers. */

import { FACE_NAMES, FACES, type Face, isFace, sizeOf, stickersOf } from "../../cube/geometry";
import type { Look } from "../../cube/looks";
import type { Scheme } from "../../engine/engine";
import { FlatFace } from "../common/FlatFace";
import { useApp } from "../context";

const SPOTS: Record<Face, [number, number]> = {
  U: [1, 0],
  L: [0, 1],
  F: [1, 1],
  R: [2, 1],
  B: [3, 1],
  D: [1, 2],
};
const PITCH = 1.08;
export const NET_BOX = "-0.04 -0.04 4.32 3.24";

export const colorName = (letter: string | undefined, scheme: Scheme) =>
  isFace(letter) ? scheme[letter].name : "not painted";

export function describe(facelets: string, scheme: Scheme): string {
  const faces = FACES.map((face) => {
    const colors = stickersOf(face, sizeOf(facelets)).map((at) => colorName(facelets[at], scheme));
    return `${FACE_NAMES[face]}: ${colors.join(", ")}.`;
  });
  return `The cube unfolded, each face row by row. ${faces.join(" ")}`;
}

export function Net() {
  const app = useApp();
  const facelets = app.facelets.value;
  const { destination = [] } = app.marks.value;
  const looks = app.looks.value.map(
    (look, index): Look => (destination.includes(index) ? { ...look, ring: "dashed" } : look),
  );
  const tap = ({ target }: PointerEvent) => {
    const sticker = target instanceof SVGElement ? target.dataset.sticker : undefined;
    if (sticker) app.tap(Number(sticker));
  };
  return (
    <svg
      class="net"
      viewBox={NET_BOX}
      role="img"
      aria-label={describe(facelets, app.colors.scheme)}
      aria-busy={app.painting && !app.painter.isChecked}
      data-facelets={facelets}
      onPointerDown={tap}
    >
      <Unfolded looks={looks} />
    </svg>
  );
}

/** The six faces, as part of an SVG that shows `NET_BOX`. */
export function Unfolded({ looks }: { looks: readonly Look[] }) {
  const area = looks.length / 6;
  return FACES.map((face, index) => (
    <FlatFace
      key={face}
      looks={looks.slice(index * area, (index + 1) * area)}
      first={index * area}
      transform={`translate(${SPOTS[face].map((spot) => spot * PITCH)})`}
    />
  ));
}
