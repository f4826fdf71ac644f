/** The cube in 3D, with the rear view and the net beside it. */

import { effect, type Signal, useSignal } from "@preact/signals";
import { Focus } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FACE_NAMES } from "../../cube/geometry";
import type { Handlers } from "../../scene/gestures";
import { CubeScene, type Label } from "../../scene/scene";
import type { App } from "../../state/app";
import { direction } from "../../state/viewpoint";
import { IconButton } from "../common/Button";
import { useApp } from "../context";
import { Net } from "./Net";

const handlers = (app: App): Handlers => ({
  canTurn: () => !app.painting,
  hold: (twist) => {
    app.guide.peek()?.pause();
    app.session.animator.hold(twist);
  },
  drop: (twist) => app.session.drop(twist),
  tap: (sticker) => app.tap(sticker),
  orbit: (right, up) => app.viewpoint.orbit(right, up),
});

export function Stage() {
  const app = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const rear = useRef<HTMLDivElement>(null);
  const labels = useSignal<Label[]>([]);
  const { rearView, net } = app.settings.value;

  useLayoutEffect(() => {
    const placeLabels = (placed: Label[]) => {
      labels.value = placed;
    };
    const scene = canvas.current && CubeScene.create(canvas.current, handlers(app), placeLabels);
    app.flat.value = !scene;
    return effect(() =>
      scene?.show({
        looks: app.looks.value,
        destination: app.marks.value.destination ?? [],
        twist: app.painting ? null : app.session.animator.twist.value,
        arrow: app.arrow,
        eye: direction(app.viewpoint.angles.value),
        rear: app.settings.value.rearView ? rear.current : null,
      }),
    );
  }, [app]);

  if (app.flat.value) {
    return (
      <section class="stage flat" aria-label="Cube">
        <Net />
        <p class="muted small">
          This browser cannot draw in 3D, so the cube is unfolded. Its front is where the row and
          the column cross.
        </p>
        <Legend />
      </section>
    );
  }
  return (
    <section class="stage" aria-label="Cube">
      <div class="shadow" />
      <canvas ref={canvas} role="img" aria-label="The cube in 3D" />
      <Labels labels={labels} />
      {net && <Net />}
      <div class={rearView ? "rear" : "rear off"}>
        <div ref={rear} />
        <span>From behind</span>
      </div>
      <Legend />
      <div class="view-tools">
        <IconButton icon={Focus} label="Reset the view" onClick={() => app.viewpoint.reset()} />
      </div>
    </section>
  );
}

function Legend() {
  const { target = [], destination = [] } = useApp().marks.value;
  return (
    <p class="legend">
      {target.length > 0 && <span class="key">Watch this</span>}
      {destination.length > 0 && <span class="key dashed">It goes here</span>}
    </p>
  );
}

function Labels({ labels }: { labels: Signal<Label[]> }) {
  return (
    <div class="labels" aria-hidden="true">
      {labels.value.map(({ face, x, y }) => (
        <span key={face} style={{ left: `${x}px`, top: `${y}px` }}>
          {FACE_NAMES[face]}
        </span>
      ))}
    </div>
  );
}
