/** The camera beside the stage, which moves a solution or a lesson on as the real cube is shown. */

import { CameraOff } from "lucide-preact";
import type { Finding } from "../../state/finder";
import { Viewfinder } from "../camera/Viewfinder";
import { Button, IconButton } from "../common/Button";
import { useApp } from "../context";

function words(finding: Finding | null): string {
  switch (finding?.kind) {
    case "found":
      return finding.place.slips > 0
        ? finding.place.story
        : "On track. Hold your cube up after each step.";
    case "more":
      return `Show ${finding.side} too.`;
    case "lost":
      return "This cube is not within two slips of the plan.";
    case "problem":
      return finding.message;
    default:
      return "Hold your cube up after each step, with a corner to the camera.";
  }
}

export function Follower() {
  const app = useApp();
  const { finder, notices } = app;
  const [guide, finding] = [app.guide.value, finder.finding.value];
  if (!guide || !finder.isFollowing.value || finder.isOpen.value) return null;
  const fail = (reason: string) => {
    finder.follow(false);
    notices.fail(reason);
  };
  return (
    <section class="follower" aria-label="Camera">
      <Viewfinder onView={(view) => finder.see(guide, view)} onFail={fail} />
      <p role="status">{words(finding)}</p>
      {finding?.kind === "lost" && (
        <Button once onClick={() => notices.attempt(() => app.enterLostCube())}>
          Scan it
        </Button>
      )}
      <IconButton
        icon={CameraOff}
        label="Turn the camera off"
        onClick={() => finder.follow(false)}
      />
    </section>
  );
}
