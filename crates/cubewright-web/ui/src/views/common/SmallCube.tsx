/** A cube in 3D that needs no WebGL: six flat faces, which the style sheet turns in space. */

import { cross, FACES, type Face, NEIGHBORS, NORMALS, type Vector } from "../../cube/geometry";
import { looks } from "../../cube/looks";
import type { Pose, Scheme } from "../../engine/engine";
import { useApp } from "../context";
import { FlatFace } from "./FlatFace";

interface Props {
  facelets: string;
  scheme: Scheme;
  pose?: Pose | null;
  /** The face to point out. */
  wanted?: Face | null;
  /** Whether it is seen from the opposite corner. */
  behind?: boolean;
}

/** A face's right, down and outward directions, in the page's space, where y points down. */
function axes({ front, top }: Pose): Vector[] {
  const [up, out] = [NORMALS[top], NORMALS[front]];
  const down: Vector = [-up[0], -up[1], -up[2]];
  return [cross(up, out), down, out].map(([x, y, z]) => [x, -y, z]);
}

const matrix = (columns: (readonly (number | undefined)[])[]) =>
  `matrix3d(${columns.flatMap((column) => [...column, 0])},0,0,0,1)`;

export function SmallCube({ facelets, scheme, pose, wanted, behind }: Props) {
  const { colors, settings } = useApp();
  const stickers = looks(facelets, {}, colors.inked(scheme), settings.value.letters);
  const area = facelets.length / 6;
  const held = axes(pose ?? { front: "F", top: "U" });
  const undone = [0, 1, 2].map((axis) => held.map((direction) => direction[axis]));
  return (
    <div class={behind ? "small-cube behind" : "small-cube"} aria-hidden="true">
      <div>
        <div style={{ transform: matrix(undone) }}>
          {FACES.map((face, index) => (
            <div
              key={face}
              class={face === wanted ? "wanted" : undefined}
              style={{ "--lie": matrix(axes({ front: face, top: NEIGHBORS[face][0] })) }}
            >
              <svg viewBox="0 0 1 1" aria-hidden="true">
                <FlatFace looks={stickers.slice(index * area, (index + 1) * area)} />
              </svg>
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
