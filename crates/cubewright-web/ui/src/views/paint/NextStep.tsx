/** The one thing to do next in the painter. It lies right under the face, and never moves it. */

import { Check, Eye, GraduationCap, TriangleAlert, WandSparkles } from "lucide-preact";
import { BLANK, FACE_NAMES, stickersOf } from "../../cube/geometry";
import { counted } from "../../state/notices";
import type { Mode } from "../../storage/saved";
import { Button } from "../common/Button";
import { useApp } from "../context";

export function NextStep() {
  const { painter } = useApp();
  const { verdict, facelets, unconfirmed, doubted } = painter;
  const blanks = [...facelets].filter((color) => color === BLANK).length;
  const showFaults = () => document.querySelector(".faults")?.scrollIntoView({ block: "nearest" });
  return (
    <div class="next-step" role="status">
      {verdict && verdict.faults.length > 0 ? (
        <Button icon={TriangleAlert} onClick={showFaults}>
          Something is wrong. See what
        </Button>
      ) : blanks > 0 ? (
        <p class="muted small centered">
          {counted(blanks, "sticker")} to go. Choose a colour, then tap stickers. A dot marks a
          suggestion: paint over it if your cube differs.
        </p>
      ) : unconfirmed.length + doubted.length > 0 ? (
        <Confirmation />
      ) : (
        verdict?.valid && <Ready />
      )}
    </div>
  );
}

/** Leads the user to each face that has doubts or suggestions, to compare it with the real cube. */
function Confirmation() {
  const app = useApp();
  const { painter, session } = app;
  const face = painter.face.value;
  const open = () => [...painter.doubted, ...painter.unconfirmed];
  const [next = face] = open();
  if (!open().includes(face)) {
    const reason =
      painter.doubted.length > 0 ? "The scan is unsure of more" : "The rest is suggested";
    return (
      <>
        <h3>{reason}. Check it on your cube</h3>
        <Button once primary icon={Eye} onClick={() => app.paintFace(next)}>
          Check the {FACE_NAMES[next].toLowerCase()} face
        </Button>
      </>
    );
  }
  const { facelets, uncertain } = painter.draft.value;
  const stickers = stickersOf(face, session.size);
  const doubts = stickers.filter((at) => uncertain.includes(at)).length;
  const dots = stickers.filter((at) => facelets[at] === BLANK).length;
  const confirm = () => {
    painter.confirm(face);
    app.paintFace(open()[0] ?? face);
  };
  return (
    <>
      <h3>
        Compare{" "}
        {doubts > 0 ? `${counted(doubts, "sticker")} marked “?”` : counted(dots, "dotted sticker")}{" "}
        with your cube
      </h3>
      <Button once primary icon={Check} onClick={confirm}>
        This face is right
      </Button>
    </>
  );
}

function Ready() {
  const app = useApp();
  const use = (mode: Mode) => ({
    once: true,
    disabled: !app.painter.ready,
    onClick: () =>
      app.notices.attempt(async () => {
        await app.usePainted(mode);
        if (mode === "solve" && !app.guide.peek()) await app.coach.solve(false);
      }),
  });
  return (
    <>
      <h3 class="good">This cube can be solved</h3>
      <div class="actions">
        <Button primary icon={WandSparkles} {...use("solve")}>
          Solve it
        </Button>
        <Button icon={GraduationCap} {...use("learn")}>
          Teach me
        </Button>
        <Button {...use("play")}>Play</Button>
      </div>
    </>
  );
}
