/** Stands in for the choice of method while the cube in play needs none. */

import { Camera, Shuffle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { isSolved } from "../../cube/geometry";
import { Button } from "../common/Button";
import { Callout } from "../common/Callout";
import { useApp } from "../context";

export function Readiness({ children }: { children: ComponentChildren }) {
  const { facelets } = useApp().session;
  if (!isSolved(facelets)) return <>{children}</>;
  return (
    <Callout tone="info" title="This cube is solved already">
      <p>Mix it up, or enter the cube that you have in your hands.</p>
      <NextCube />
    </Callout>
  );
}

export function NextCube() {
  const app = useApp();
  return (
    <div class="actions">
      <Button once primary icon={Shuffle} onClick={() => app.notices.attempt(() => app.scramble())}>
        Scramble
      </Button>
      <Button icon={Camera} onClick={() => app.notices.attempt(() => app.switchTo("paint"))}>
        Enter my cube
      </Button>
    </div>
  );
}
