/** The camera's picture, with the cube that is found in it outlined. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Grid, View } from "../../engine/engine";
import { messageOf } from "../../state/notices";
import { useApp } from "../context";
import { film } from "./camera";

interface Props {
  /** Takes what each frame shows. The next frame waits for it. */
  onView: (view: View | null) => Promise<void>;
  /** Takes the reason why the camera is off. */
  onFail: (reason: string) => void;
  /** What to say under the picture, if anything, while a cube is in it or none is. */
  caption?: (hasCube: boolean) => string;
  /** Drawn over the picture, and mirrored with it. */
  children?: ComponentChildren;
}

/** Frames without a cube after which it is said to be gone, so that the words do not flicker. */
const FRAMES_AWAY = 5;

export function Viewfinder(props: Props) {
  const { engine } = useApp();
  const video = useRef<HTMLVideoElement>(null);
  const view = useSignal<View | null>(null);
  const hasCube = useSignal(false);
  // The camera stays on when the props change.
  const latest = useRef(props);
  latest.current = props;
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    let framesAway = FRAMES_AWAY;
    const take = async (frame: ImageData) => {
      view.value = await engine.findCube(frame, view.peek());
      framesAway = view.peek() ? 0 : framesAway + 1;
      hasCube.value = framesAway < FRAMES_AWAY;
      if (!signal.aborted) await latest.current.onView(view.peek());
    };
    const fail = (error: unknown) => signal.aborted || latest.current.onFail(messageOf(error));
    if (video.current) film(video.current, signal, take).catch(fail);
    return () => controller.abort();
  }, [engine]);
  const caption = props.caption?.(hasCube.value);
  return (
    <div class="viewfinder">
      <div>
        <video ref={video} muted playsInline aria-label="The camera’s picture" />
        <svg class="outline" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          {view.value?.faces.map((grid, index) => (
            <g key={index}>
              <path d={seams(grid)} />
              <polygon points={grid.outline.join(" ")} />
            </g>
          ))}
        </svg>
        {hasCube.value && props.children}
      </div>
      {caption && <p>{caption}</p>}
    </div>
  );
}

/** The lines between the layers of a face, as a path. */
function seams({ size, outline }: Grid): string {
  const corner = (index: number) => outline[index % 4] ?? [0, 0];
  const between = (from: number, to: number, layer: number) =>
    corner(from).map((start, axis) => start + (((corner(to)[axis] ?? 0) - start) * layer) / size);
  const layers = Array.from({ length: size - 1 }, (_, index) => index + 1);
  return layers
    .flatMap((layer) => [0, 1].map((side) => ({ layer, side })))
    .map(
      ({ layer, side }) =>
        `M${between(side, side + 1, layer)}L${between(side + 3, side + 2, layer)}`,
    )
    .join("");
}
