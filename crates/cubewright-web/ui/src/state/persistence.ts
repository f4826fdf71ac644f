/** Starts the app from what was saved and from the address, and saves every change. */

import { effect } from "@preact/signals";
import { sizeOf } from "../cube/geometry";
import { spell } from "../cube/moves";
import { Timeline } from "../cube/timeline";
import type { App } from "./app";
import { readLink } from "./link";
import { messageOf } from "./notices";
import { load, type Saved, save } from "./storage";

function snapshot({ mode, session, painter, coach, settings }: App): Saved {
  const { start, moves, position } = session.timeline.value;
  return {
    mode: mode.value,
    cube: { start, moves: spell(moves), position },
    drafts: painter.drafts.value.map(({ facelets, uncertain }) => ({ facelets, uncertain })),
    guide: guideSnapshot(coach),
    preferences: settings.value,
  };
}

function guideSnapshot(coach: App["coach"]): Saved["guide"] {
  const guide = coach.guide.value;
  if (!guide?.startsOnTimeline) return null;
  const { plan, base, practicing } = guide;
  if (plan.kind === "solve") return { ...plan, from: base.position };
  return { kind: "learn", from: base.position, course: plan.course, practicing: practicing.value };
}

async function restore(app: App, { mode, cube, drafts, guide, preferences }: Saved) {
  app.settings.update(preferences);
  app.painter.drafts.value = drafts;
  const table = await app.tableFor(sizeOf(cube.start));
  const timeline = new Timeline(table, cube.start, table.sequence(cube.moves)).at(cube.position);
  app.session.load(timeline);
  app.painter.fresh = mode === "paint" && drafts.includes(app.painter.draft.peek());
  app.mode.value = mode;
  if (guide?.kind === "solve") app.coach.follow(guide, timeline.at(guide.from));
  if (guide?.kind === "learn") {
    await app.coach.teach(guide.course, timeline.at(guide.from));
    const lesson = app.coach.guide.peek();
    if (lesson) lesson.practicing.value = guide.practicing;
  }
}

/** Opens the link in the address, then takes it out, so that a reload keeps later moves. */
async function openLink(app: App): Promise<void> {
  const fragment = location.hash;
  if (fragment === "") return;
  history.replaceState(null, "", location.pathname);
  try {
    const { size, start, moves, position } = readLink(fragment);
    const [table, plain] = await Promise.all([app.tableFor(size), app.engine.parse(moves, size)]);
    const timeline = new Timeline(table, start, table.sequence(plain));
    app.shelf.replace(timeline.at(position ?? timeline.position));
    app.mode.value = "play";
  } catch (error) {
    app.notices.fail(`This link cannot be opened, so your own cube is kept. ${messageOf(error)}`);
  }
}

export async function persist(app: App): Promise<void> {
  // What cannot be restored may yet be, after a reload or by a newer version. It stays until a change.
  let spare = false;
  try {
    const saved = load(localStorage);
    if (saved) await restore(app, saved);
  } catch (error) {
    app.notices.fail(`What this browser saved cannot be restored. ${messageOf(error)}`);
    spare = true;
  }

  let warned = false;
  effect(() => {
    const saved = snapshot(app);
    try {
      if (!spare) save(localStorage, saved);
    } catch {
      if (!warned) app.notices.fail("This browser saves nothing, so a reload will lose your cube.");
      warned = true;
    }
    spare = false;
  });

  await openLink(app);
  addEventListener("hashchange", () => openLink(app));
}
