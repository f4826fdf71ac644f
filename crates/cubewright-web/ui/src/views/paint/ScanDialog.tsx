/** Reads a cube that is turned about in front of the camera, or that some photos show. */

import { ArrowBigRight, Camera, ImageUp, Paintbrush, RotateCcw, X } from "lucide-preact";
import { BLANK, cross, dot, NORMALS, sizeOf } from "../../cube/geometry";
import type { Scan, Turned } from "../../engine/engine";
import { blankDraft } from "../../state/draft";
import { counted } from "../../state/notices";
import { DropZone } from "../camera/DropZone";
import { Viewfinder } from "../camera/Viewfinder";
import { Button } from "../common/Button";
import { Dialog } from "../common/Dialog";
import { SmallCube } from "../common/SmallCube";
import { useApp } from "../context";
import { Candidates } from "./Candidates";

const FIRST_WORDS = {
  camera: "Turn your cube slowly in front of the camera, until it has seen every side.",
  photos:
    "Two photos will do: one of a corner, with its three faces, and one of the opposite corner.",
};

export function ScanDialog() {
  const { scanner } = useApp();
  const finished = scanner.finished.value;
  return (
    <Dialog title="Scan your cube" onClose={() => scanner.close()} wide={!finished}>
      {finished ? (
        <Finished scan={finished} />
      ) : scanner.isChoosing.value ? (
        <Candidates />
      ) : (
        <Collecting />
      )}
    </Dialog>
  );
}

function Collecting() {
  const { scanner } = useApp();
  const [source, progress] = [scanner.source.value, scanner.progress.value];
  const live = source === "camera";
  const choices = scanner.candidates.value.length;
  return (
    <>
      <h3 class="instruction hint" aria-live="polite">
        {progress?.hint ||
          (choices > 1 ? "Several cubes fit. Show more, or choose yours." : FIRST_WORDS[source])}
      </h3>
      {live ? <Turning /> : <Photos />}
      <SoFar progress={progress} />
      <p class="problem" role="alert">
        {scanner.problem.value}
      </p>
      {choices > 1 && (
        <Button
          onClick={() => {
            scanner.isChoosing.value = true;
          }}
        >
          Choose among {choices} cubes
        </Button>
      )}
      <div class="actions compact">
        <Button
          icon={RotateCcw}
          disabled={!scanner.unfinished.value}
          onClick={() => scanner.startOver()}
        >
          Start again
        </Button>
        <Button
          icon={live ? ImageUp : Camera}
          onClick={() => scanner.use(live ? "photos" : "camera")}
        >
          {live ? "Use photos" : "Use camera"}
        </Button>
        <Button once icon={Paintbrush} disabled={!progress} onClick={() => scanner.finishByHand()}>
          Paint the rest
        </Button>
      </div>
      <p class="muted small centered">Pictures are read on this device, and never leave it.</p>
    </>
  );
}

/** The way to turn the cube that brings the wanted face round, in degrees clockwise from the right. */
function wayToTurn({ pose, wanted }: Turned): number | undefined {
  if (!pose || !wanted || wanted === pose.front) return undefined;
  const [top, normal] = [NORMALS[pose.top], NORMALS[wanted]];
  if (dot(top, normal) !== 0) return 90 * dot(top, normal);
  return dot(cross(top, NORMALS[pose.front]), normal) < 0 ? 0 : 180;
}

function Turning() {
  const { scanner } = useApp();
  const progress = scanner.progress.value;
  const isStray = scanner.isStray.value;
  const way = progress && !isStray ? wayToTurn(progress) : undefined;
  const stray = isStray
    ? "This does not match what was seen. If it is another cube, start again"
    : "";
  return (
    <Viewfinder
      onView={(view) => scanner.see(view)}
      onFail={(reason) => scanner.use("photos", `${reason} Try the camera again, or use photos.`)}
      caption={(hasCube) => (hasCube ? stray : "Hold the whole cube in view")}
    >
      {way !== undefined && (
        <span class="way" style={{ rotate: `${way}deg` }}>
          <ArrowBigRight />
        </span>
      )}
    </Viewfinder>
  );
}

function Photos() {
  const { scanner } = useApp();
  const photos = scanner.unfinished.value?.shots.filter(({ name }) => name) ?? [];
  return (
    <>
      <DropZone
        label={
          photos.length > 0 ? "Add photos, or drop them here" : "Choose photos, or drop them here"
        }
        working={scanner.working.value}
        onFiles={(files) => scanner.upload(files)}
      />
      {photos.length > 0 && (
        <ul class="shots" aria-label="Photos so far">
          {photos.map((shot, index) => (
            <li key={index}>
              <button
                type="button"
                data-once
                aria-label={`Take out ${shot.name}`}
                onClick={() => scanner.remove(shot)}
              >
                <span>{shot.name}</span>
                <X />
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** The cube from two opposite corners, so that every sticker is in sight as it fills in. */
function SoFar({ progress }: { progress: Turned | null }) {
  const { colors, session } = useApp();
  const { facelets, scheme } = progress ?? { ...blankDraft(session.size), scheme: colors.usual };
  const [size, sure] = [sizeOf(facelets), facelets.replaceAll(BLANK, "").length];
  const cube = { facelets, scheme, pose: progress?.pose, wanted: progress?.wanted };
  return (
    <div class="so-far">
      <SmallCube {...cube} />
      <p>
        <b role="status">{progress?.sides ?? 0} of 6 sides</b>
        <progress max={facelets.length} value={sure} aria-label="Stickers read" />
        <span class="muted small">{progress ? `A ${size}×${size}` : "Any size"}</span>
      </p>
      <SmallCube {...cube} behind />
    </div>
  );
}

function Finished({ scan: { facelets, scheme, hold, uncertain } }: { scan: Scan }) {
  const { scanner, painter } = useApp();
  const isInDoubt = uncertain.length > 0 || !!painter.verdict?.faults.length;
  return (
    <>
      <SmallCube facelets={facelets} scheme={scheme} />
      <div class="instruction">
        <h3>{isInDoubt ? "Your cube needs a check" : "That’s your cube"}</h3>
        <p>{hold}</p>
      </div>
      <Button once primary onClick={() => scanner.close()}>
        {uncertain.length > 0 ? `Check ${counted(uncertain.length, "unsure sticker")}` : "Continue"}
      </Button>
    </>
  );
}
