/** The cubes that a scan fits equally well, for the user to say which is theirs. */

import { looks } from "../../cube/looks";
import { Button } from "../common/Button";
import { useApp } from "../context";
import { describe, NET_BOX, Unfolded } from "../stage/Net";
import { howToHoldWhole } from "./holding";

export function Candidates() {
  const { scanner, colors, settings } = useApp();
  return (
    <>
      <div class="instruction" aria-live="polite">
        <h3>Which is your cube?</h3>
        <p class="muted">
          The pictures fit more than one. They differ at the stickers marked “?”, which you will
          then check face by face.
        </p>
      </div>
      <div class="candidates">
        {scanner.candidates.value.map((scan, index) => {
          const { facelets, uncertain, scheme } = scan;
          const stickers = looks(
            facelets,
            { uncertain },
            colors.inked(scheme),
            settings.value.letters,
          );
          return (
            <button
              type="button"
              class="tile"
              key={index}
              data-once
              onClick={() => scanner.choose(scan)}
            >
              <b>Cube {index + 1}</b>
              <svg viewBox={NET_BOX} role="img" aria-label={describe(facelets, scheme)}>
                <Unfolded looks={stickers} />
              </svg>
              {howToHoldWhole(facelets, scheme)}
            </button>
          );
        })}
      </div>
      <p class="problem" role="alert">
        {scanner.problem.value}
      </p>
      <Button
        onClick={() => {
          scanner.isChoosing.value = false;
        }}
      >
        Back to the pictures
      </Button>
    </>
  );
}
