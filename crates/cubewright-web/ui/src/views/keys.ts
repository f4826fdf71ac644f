/** The keys that work anywhere on the page, outside text boxes and dialogs. */

import { BLANK, FACES, isFace } from "../cube/geometry";
import type { Scheme } from "../engine/engine";
import type { App } from "../state/app";
import type { Brush } from "../state/painter";

const ORBIT_STEP = 15;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const TAKES_TEXT = "textarea, dialog, .setting select";
const TAKES_SPACE = "button:not([aria-current]), select, summary, input[type=checkbox]";
const TAKES_ARROWS = "input[type=range], input[type=radio]";

/** Whether the last key was 2, which makes the next move a half turn. */
let doubled = false;

/** The control that was last clicked. It has the focus by the way, so it does not take the keys. */
let clicked: Element | null = null;

function turn(app: App, { key, shiftKey }: KeyboardEvent): boolean {
  const amount = doubled ? 2 : shiftKey ? 3 : 1;
  if (key !== "Shift") doubled = key === "2";
  if (!/^[a-z]$/i.test(key)) return key === "2";
  const letter = key.toUpperCase();
  const { table } = app.session;
  const plain = table.named(letter) ?? table.named(key.toLowerCase());
  const move = isFace(letter)
    ? app.faceMove(letter, amount)
    : plain && table.repeated(plain, amount);
  if (move) app.session.turn([move]);
  return move !== undefined;
}

export function brushFor(key: string, scheme: Scheme): Brush | undefined {
  if (key === "Delete" || key === "Backspace") return BLANK;
  return FACES.find((face) => scheme[face].letter.toUpperCase() === key.toUpperCase());
}

function chooseBrush({ painter, colors }: App, key: string): boolean {
  const brush = brushFor(key, colors.scheme);
  if (brush) painter.brush.value = brush;
  return brush !== undefined;
}

function undoOrRedo(app: App, { key, shiftKey }: KeyboardEvent): boolean {
  const letter = key.toLowerCase();
  if (letter !== "z" && letter !== "y") return false;
  const isUndo = letter === "z" && !shiftKey;
  if (app.painting) {
    if (isUndo) app.painter.undo();
    else app.painter.redo();
  } else app.notices.attempt(() => (isUndo ? app.cubes.undo() : app.cubes.redo()));
  return true;
}

function travel(app: App, key: string): boolean {
  const guide = app.guide.value;
  const { session } = app;
  const actions: Record<string, () => void> = {
    ArrowLeft: () => (guide ? guide.stepBack() : session.undo()),
    ArrowRight: () => (guide ? guide.stepForward() : session.redo()),
    Home: () => (guide ? guide.pauseAt(0) : session.goTo(0)),
    End: () => (guide ? guide.pauseAt(Infinity) : session.goTo(Infinity)),
  };
  actions[key]?.();
  return key in actions;
}

/** Acts on a key, and says whether it was one of ours. */
function handle(app: App, event: KeyboardEvent, target: Element): boolean {
  const { key } = event;
  if (target.closest(TAKES_TEXT) || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return undoOrRedo(app, event);
  const takes = (controls: string) => target !== clicked && target.matches(controls);
  if (/^Arrow|^Home$|^End$/.test(key) && takes(TAKES_ARROWS)) return false;
  // A list takes only the keys that run along it, since a change of size puts the cube aside.
  if (/^Arrow(Up|Down)$|^Home$|^End$/.test(key) && takes("select")) return false;
  const orbit = event.shiftKey && ARROWS[key];
  if (orbit) {
    app.viewpoint.orbit(orbit[0] * ORBIT_STEP, orbit[1] * ORBIT_STEP);
    return true;
  }
  if (key === "0") {
    app.viewpoint.reset();
    return true;
  }
  if (key === " ") {
    const guide = takes(TAKES_SPACE) ? null : app.guide.value;
    guide?.togglePlay();
    return guide !== null;
  }
  if (!app.painting) return turn(app, event) || travel(app, key);
  return chooseBrush(app, key) || (target.matches("select") && /^Arrow|^\d$/.test(key));
}

/** Listens until the returned function is called. */
export function listenToKeys(app: App): () => void {
  const controller = new AbortController();
  const onKey = (event: KeyboardEvent) => {
    if (event.key === "Tab") clicked = null;
    if (event.defaultPrevented || !(event.target instanceof Element)) return;
    if (handle(app, event, event.target)) event.preventDefault();
  };
  const onPointer = ({ target }: PointerEvent) => {
    clicked =
      target instanceof Element ? target.closest("button, select, input[type=radio]") : null;
  };
  addEventListener("keydown", onKey, { signal: controller.signal });
  addEventListener("pointerdown", onPointer, { signal: controller.signal });
  return () => controller.abort();
}
