/** Reads the six faces from the camera, one after another, or from photos. */

import { useSignal } from "@preact/signals";
import { Aperture, Camera, Check, ImageUp, RotateCcw } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { FACE_NAMES, type Face } from "../../cube/geometry";
import { type Look, plain } from "../../cube/looks";
import type { Grid } from "../../engine/engine";
import { type Picture, TOUR } from "../../state/draft";
import { messageOf } from "../../state/notices";
import type { Sighting } from "../../state/scanner";
import { Button } from "../common/Button";
import { Dialog } from "../common/Dialog";
import { FlatFace } from "../common/FlatFace";
import { useApp } from "../context";
import { Candidates } from "./Candidates";
import { film } from "./camera";
import { byMotion } from "./holding";

const MISSING = "It is the one that looks like none of the five below. Any way up will do.";

export function ScanDialog() {
  const { scanner } = useApp();
  return (
    <Dialog title="Scan your cube" onClose={() => scanner.close()} wide>
      {scanner.candidates.value.length > 0 ? <Candidates /> : <Capturing />}
    </Dialog>
  );
}

function Capturing() {
  const { scanner } = useApp();
  const live = scanner.source.value === "camera";
  const wanted = scanner.wanted.value;
  const grid = scanner.sighting.value?.grid;
  const [task, advice] = scanner.lacksFace.value
    ? [`${live ? "Show" : "Add a photo of"} the face that is still missing`, MISSING]
    : instruction(wanted, live, scanner.retaken.value !== null);
  return (
    <>
      <div class="instruction" aria-live="polite">
        <h3>{task}</h3>
        <p class="muted">{advice}</p>
      </div>
      {live ? <Viewfinder /> : <DropZone />}
      <p class="problem" role="alert">
        {scanner.problem.value}
      </p>
      <Captures />
      {scanner.isComplete && (
        <Button once icon={Check} disabled={scanner.working.value} onClick={() => scanner.finish()}>
          Use these six faces
        </Button>
      )}
      <div class="actions">
        <Button icon={RotateCcw} onClick={() => scanner.startOver()}>
          Start again
        </Button>
        <Button
          icon={live ? ImageUp : Camera}
          onClick={() => scanner.use(live ? "photos" : "camera")}
        >
          {live ? "Use photos" : "Use the camera"}
        </Button>
        {live && (
          <Button
            once
            primary
            icon={Aperture}
            disabled={!grid}
            onClick={() => grid && scanner.capture(grid)}
          >
            Capture
          </Button>
        )}
      </div>
      <p class="muted small centered">Pictures are read on this device, and never leave it.</p>
    </>
  );
}

function instruction(face: Face, live: boolean, retaking: boolean): [string, string] {
  const side = FACE_NAMES[face].toLowerCase();
  if (retaking) {
    return [
      `${live ? "Show" : "Add a photo of"} the ${side} face`,
      "Any way up will do. What you corrected on the other faces is kept.",
    ];
  }
  if (live) return [`Show the ${side} face`, byMotion(face, "the camera")];
  return [
    `Add a photo of the ${side} face, or all six at once`,
    "One face to a photo. Their order and their way up are worked out for you.",
  ];
}

function coaching(sighting: Sighting | null): string {
  if (!sighting) return "Hold one face flat to the camera";
  const { size } = sighting.grid;
  const { expectedSize } = sighting;
  if (expectedSize) {
    return `This looks like a ${size}×${size}, not a ${expectedSize}×${expectedSize}. Show the whole face`;
  }
  if (!sighting.seenAs) return `A ${size}×${size}. Hold still…`;
  const side = FACE_NAMES[sighting.seenAs].toLowerCase();
  return `This looks like the ${side} face. If it is another, press Capture`;
}

function Viewfinder() {
  const { scanner } = useApp();
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const controller = new AbortController();
    const fallBack = (error: unknown) => {
      if (controller.signal.aborted) return;
      scanner.use("photos", `${messageOf(error)} Try the camera again, or use photos.`);
    };
    if (video.current) {
      film(video.current, controller.signal, (frame) => scanner.look(frame)).catch(fallBack);
    }
    return () => controller.abort();
  }, [scanner]);
  const sighting = scanner.sighting.value;
  return (
    <div class="viewfinder">
      <div>
        <video ref={video} muted playsInline aria-label="The camera’s picture" />
        {sighting && <Outline sighting={sighting} />}
      </div>
      <p>{coaching(sighting)}</p>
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

/** The grid that was found, with a line that runs round it as the face is held still. */
function Outline({ sighting: { grid, steadiness } }: { sighting: Sighting }) {
  const points = grid.outline.join(" ");
  return (
    <svg class="outline" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <path d={seams(grid)} />
      <polygon points={points} />
      <polygon class="held" points={points} pathLength={1} stroke-dasharray={`${steadiness} 1`} />
    </svg>
  );
}

function DropZone() {
  const { scanner } = useApp();
  const over = useSignal(false);
  const hover = (value: boolean) => () => {
    over.value = value;
  };
  // The input covers the zone, so that the browser handles both clicks and drops.
  return (
    <label class={over.value ? "drop-zone over" : "drop-zone"}>
      <ImageUp />
      <b>{scanner.working.value ? "Reading…" : "Choose photos, or drop them here"}</b>
      <span class="muted small">Any picture that this browser can show</span>
      <input
        type="file"
        accept="image/*"
        multiple
        onDragEnter={hover(true)}
        onDragLeave={hover(false)}
        onDrop={hover(false)}
        onChange={({ currentTarget }) => {
          scanner.upload([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}

const sampled = ({ samples }: Picture): Look[] => samples.map((rgb) => plain(`rgb(${rgb})`));

function Captures() {
  const { scanner } = useApp();
  return (
    <div class="captures">
      {TOUR.map((face) => {
        const grid = scanner.captures.value[face];
        return (
          <button
            type="button"
            class="tile"
            key={face}
            aria-label={`${FACE_NAMES[face]}: ${grid ? "captured, take again" : "not captured"}`}
            aria-pressed={face === scanner.wanted.value}
            onClick={() => scanner.want(face)}
          >
            {grid ? (
              <svg viewBox="-0.02 -0.02 1.04 1.04" aria-hidden="true">
                <FlatFace looks={sampled(grid)} />
              </svg>
            ) : (
              <span class="empty" />
            )}
            {FACE_NAMES[face]}
          </button>
        );
      })}
    </div>
  );
}
