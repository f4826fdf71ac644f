/** "I'm lost": one look at the real cube brings the screen back to it. */

import { useSignal } from "@preact/signals";
import { Camera, CameraOff, LifeBuoy, Paintbrush, ScanLine } from "lucide-preact";
import type { Place } from "../../engine/engine";
import type { Finding, Way } from "../../state/finder";
import type { Guide } from "../../state/guide";
import { DropZone } from "../camera/DropZone";
import { Viewfinder } from "../camera/Viewfinder";
import { Button } from "../common/Button";
import { Callout } from "../common/Callout";
import { Dialog } from "../common/Dialog";
import { Segments } from "../common/Fields";
import { SmallCube } from "../common/SmallCube";
import { useApp } from "../context";
import { howToHoldWhole } from "../paint/holding";
import { facesOf, NO_TAPS, TapIn } from "./TapIn";

const WAYS: { value: Way; label: string }[] = [
  { value: "camera", label: "Camera" },
  { value: "photos", label: "Photo" },
  { value: "taps", label: "Tap it in" },
];

export function Lost({ guide }: { guide: Guide }) {
  const { finder } = useApp();
  const isFollowing = finder.isFollowing.value;
  const open = () => {
    guide.pause();
    finder.show(true);
  };
  return (
    <>
      <div class="actions">
        <Button once icon={LifeBuoy} onClick={open}>
          I’m lost
        </Button>
        <Button
          once
          icon={isFollowing ? CameraOff : Camera}
          onClick={() => finder.follow(!isFollowing)}
        >
          {isFollowing ? "Stop following" : "Follow my cube"}
        </Button>
      </div>
      {finder.isOpen.value && <LostDialog guide={guide} />}
    </>
  );
}

function LostDialog({ guide }: { guide: Guide }) {
  const { finder } = useApp();
  const finding = finder.finding.value;
  const isFound = finding?.kind === "found";
  return (
    <Dialog title={isFound ? "Found you" : "Find my place"} onClose={() => finder.show(false)}>
      {isFound ? <Found place={finding.place} /> : <Looking guide={guide} finding={finding} />}
    </Dialog>
  );
}

function request(way: Way, finding: Finding | null): string {
  const verb = way === "camera" ? "Show" : "Photograph";
  if (finding?.kind === "more") return `More than one place fits. ${verb} ${finding.side} too.`;
  return `Turn no layer. ${verb} a corner of your cube, with its three faces in view.`;
}

function Looking({ guide, finding }: { guide: Guide; finding: Finding | null }) {
  const app = useApp();
  const { finder, notices } = app;
  const way = finder.way.value;
  const taps = useSignal(NO_TAPS);
  const enter = () =>
    notices.attempt(() => app.enterLostCube(way === "taps" ? facesOf(taps.value) : undefined));
  return (
    <>
      <Segments
        label="How to show your cube"
        bare
        options={WAYS}
        value={way}
        onChange={(it) => finder.use(it)}
      />
      {way === "taps" ? (
        <TapIn guide={guide} taps={taps} />
      ) : (
        <p class="instruction hint" role="status">
          {request(way, finding)}
        </p>
      )}
      {way === "camera" && (
        <Viewfinder
          onView={(view) => finder.see(guide, view)}
          onFail={(reason) => finder.use("taps", `${reason} Tap a face in, or use a photo.`)}
          caption={(hasCube) => (hasCube ? "" : "Hold the whole cube in view")}
        />
      )}
      {way === "photos" && (
        <DropZone
          label="Choose a photo, or drop it here"
          working={finder.working.value}
          onFiles={(files) => finder.upload(guide, files)}
        />
      )}
      <p class="problem" role="alert">
        {finding?.kind === "problem" && finding.message}
      </p>
      {finding?.kind === "lost" && (
        <Callout tone="warning" title="Your place was not found">
          <p>No cube within two slips of the plan looks like this.</p>
          <Button once primary icon={way === "taps" ? Paintbrush : ScanLine} onClick={enter}>
            {way === "taps" ? "Paint the rest of it" : "Scan the rest of it"}
          </Button>
        </Callout>
      )}
    </>
  );
}

function Found({ place: { story, facelets, slips } }: { place: Place }) {
  const { finder, colors } = useApp();
  return (
    <>
      <p role="status">{story}</p>
      <SmallCube facelets={facelets} scheme={colors.scheme} />
      <p class="muted">The screen now shows your cube. {howToHoldWhole(facelets, colors.scheme)}</p>
      <Button once primary onClick={() => finder.show(false)}>
        {slips > 0 ? "Show me the way" : "Go on"}
      </Button>
    </>
  );
}
