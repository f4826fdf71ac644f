import { CircleStop, Medal, X, Zap } from "lucide-preact";
import { host } from "#host";
import type { Progress, Solution } from "../../engine/engine";
import type { Aim } from "../../state/aim";
import type { Guide } from "../../state/guide";
import { counted } from "../../state/notices";
import { Button, Choice, IconButton } from "../common/Button";
import { Callout } from "../common/Callout";
import { Heading } from "../common/Heading";
import { useApp } from "../context";
import { howToHoldWhole } from "../paint/holding";
import { AimChooser, describe } from "./AimChooser";
import { Lost } from "./Lost";
import { Outcome } from "./Outcome";
import { Phases } from "./Phases";
import { Readiness } from "./Readiness";

export function SolvePanel() {
  const app = useApp();
  const [guide, search] = [app.guide.value, app.coach.search.value];
  const plan = app.coach.guides.value.solve?.plan;
  if (search?.improving && plan?.kind === "solve") {
    return <Searching best={plan.solution} aim={plan.aim} progress={search.progress} />;
  }
  if (guide?.plan.kind === "solve") return <Answer guide={guide} {...guide.plan} />;
  const { size } = app.session;
  const aim = size === 3 ? app.coach.aim.value : {};
  return (
    <>
      <Heading title="Solve this cube" />
      {aim.to === undefined ? (
        <Readiness>
          <Choices aim={aim} />
        </Readiness>
      ) : (
        <Choices aim={aim} />
      )}
      {search && (size > 3 || describe(aim) !== "") && <Preparing />}
      {size === 3 && <AimChooser />}
    </>
  );
}

function Choices({ aim }: { aim: Aim }) {
  const { coach, notices, session } = useApp();
  const choice = (title: "Short" | "Shortest", text: string, proves = false) => (
    <Choice
      icon={title === "Short" ? Zap : Medal}
      title={`${title} solution`}
      disabled={!!coach.search.value || aim.to?.trim() === ""}
      onClick={() => notices.attempt(() => coach.solve(proves, aim))}
    >
      {[describe(aim), text].filter(Boolean).join(". ")}
    </Choice>
  );
  if (session.size === 2)
    return choice("Shortest", "The fewest moves possible, never more than 11.");
  if (session.size > 3) {
    return choice("Short", "Far fewer moves than a lesson takes, in phases, to follow one by one.");
  }
  if (aim.goal || aim.to?.includes("?") || (aim.turns && aim.turns.length < 5)) {
    return choice("Shortest", "The fewest moves that get there, with the faces that may turn.");
  }
  if (aim.turns) return choice("Short", "About 21 moves, which leave one face alone.");
  return (
    <>
      {choice(
        "Short",
        `About 20 moves, found at once. The quickest way to ${aim.to === undefined ? "a solved cube" : "the pattern"}.`,
      )}
      {choice(
        "Shortest",
        "The fewest moves possible, with proof. It can take minutes; stop it at any time.",
        true,
      )}
    </>
  );
}

function Preparing() {
  const { coach } = useApp();
  return (
    <>
      <div class="working" />
      <p class="muted" role="status">
        Solving… The first search of a kind takes longest, since the solver makes its tables.
      </p>
      <Button icon={CircleStop} onClick={() => coach.stopSearch()}>
        Stop
      </Button>
    </>
  );
}

function Searching({
  best,
  aim,
  progress,
}: {
  best: Solution;
  aim: Aim;
  progress: Progress | null;
}) {
  const { coach } = useApp();
  return (
    <>
      <Heading title="Looking for the shortest" />
      <div class="working" />
      <dl class="figures" aria-live="polite" aria-atomic="true">
        <div>
          <dt>No solution under</dt>
          <dd>{counted(best.lower_bound, "move")}</dd>
        </div>
        <div>
          <dt>Best so far</dt>
          <dd>{counted(best.length, "move")}</dd>
        </div>
      </dl>
      <p class="muted">
        {!progress
          ? "Getting the solver ready…"
          : progress.building === undefined
            ? "The search ends when the two figures meet."
            : `Making the table: ${progress.building}%`}
      </p>
      <Button icon={CircleStop} onClick={() => coach.stopSearch()}>
        Stop and use the best so far
      </Button>
      {/* This comes late, and must not move the button from under a finger. */}
      {progress?.table === false && host.allowTable && <TableOffer aim={aim} />}
    </>
  );
}

function TableOffer({ aim }: { aim: Aim }) {
  const app = useApp();
  const accept = () => {
    host.allowTable?.();
    app.notices.attempt(() => app.coach.solve(true, aim));
  };
  return (
    <Callout tone="info" title="A mixed-up cube takes a table">
      <p>
        Without one, only cubes within about 15 moves of solved get their proof. It is made on this
        device, in under a minute, and takes 120 MB of the browser’s storage.
      </p>
      <Button once onClick={accept}>
        Make the table
      </Button>
    </Callout>
  );
}

function Answer({
  guide,
  solution,
  shortest,
  aim,
}: {
  guide: Guide;
  solution: Solution;
  shortest: boolean;
  aim: Aim;
}) {
  const app = useApp();
  return (
    <>
      <Heading title={`A solution in ${counted(solution.length, "move")}`}>
        <IconButton icon={X} label="Close the solution" onClick={() => app.coach.close(guide)} />
      </Heading>
      {solution.optimal && (
        <p class="proof">
          <Medal />
          Proved shortest
        </p>
      )}
      {describe(aim) && <p>{describe(aim)}.</p>}
      <Outcome guide={guide} />
      <p class="muted">
        {howToHoldWhole(guide.base.facelets, app.colors.scheme)} Keep it that way, and follow the
        arrows one move at a time.
      </p>
      <Phases guide={guide} solution={solution} />
      <Lost guide={guide} />
      {solution.small_tables && (
        <p class="muted small">
          This was found with small tables. The <code>cubewright</code> command builds larger ones,
          and needs fewer moves.
        </p>
      )}
      {shortest && !solution.optimal && <Unproved solution={solution} />}
      {!solution.optimal && !guide.finished && app.session.size === 3 && !aim.turns && (
        <Button
          once
          icon={Medal}
          onClick={() => app.notices.attempt(() => app.coach.solve(true, aim))}
        >
          Look for the shortest{guide.cursor + guide.detour.length > 0 && " from here"}
        </Button>
      )}
    </>
  );
}

function Unproved({ solution }: { solution: Solution }) {
  return (
    <p class="muted small">
      The search ended before this was proved shortest. No solution has fewer than{" "}
      {counted(solution.lower_bound, "move")}.
    </p>
  );
}
