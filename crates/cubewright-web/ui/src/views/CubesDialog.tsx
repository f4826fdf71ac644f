/** The stored cubes, to go back to or to delete. */

import { useSignal } from "@preact/signals";
import { Trash2, Undo2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { sizeOf } from "../cube/geometry";
import { counted } from "../state/notices";
import {
  type Cube,
  isEmpty,
  isEntered,
  type Mode,
  movesOf,
  unusedPainting,
} from "../storage/saved";
import type { Entry } from "../storage/store";
import { Backup } from "./Backup";
import { Button, IconButton } from "./common/Button";
import { Callout } from "./common/Callout";
import { Dialog } from "./common/Dialog";
import { Thumbnail } from "./common/Thumbnail";
import { useAttempt } from "./common/useAttempt";
import { useApp } from "./context";

const PAGE_LENGTH = 20;
const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function CubesDialog({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const { store, cubes } = app;
  // The list stays as it was opened, so that a deleted cube can be brought back from it.
  const list = () => store.cubes().filter(({ cube }) => !isEmpty(cube));
  const [entries, setEntries] = useState(list);
  const unsaved = store.records.problem.value;
  const length = useSignal(PAGE_LENGTH);
  const [problem, attempt] = useAttempt();
  const open = ({ id, cube }: Entry) =>
    attempt(async () => {
      if (id !== cubes.id.peek()) {
        await cubes.open(id);
        app.mode.value = modeFor(cube);
      }
      onClose();
    });
  const showMore = () => {
    length.value += PAGE_LENGTH;
  };
  return (
    <Dialog title="My cubes" onClose={onClose}>
      {unsaved && (
        <Callout tone="warning" title="Your latest work is not saved">
          <p>{unsaved} Deleting a cube may make room, and a backup has everything.</p>
        </Callout>
      )}
      <Backup onRestored={() => setEntries(list())} />
      {entries.length === 0 && (
        <p class="muted">
          Nothing here yet. Each cube that you turn, enter or open is kept, with its moves, its
          solution and its lesson.
        </p>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
      <ul class="cubes">
        {entries.slice(0, length.value).map((entry) => (
          <Row key={entry.id} entry={entry} onOpen={() => open(entry)} />
        ))}
      </ul>
      {entries.length > length.value && <Button onClick={showMore}>Show older cubes</Button>}
    </Dialog>
  );
}

function Row({ entry, onOpen }: { entry: Entry; onOpen: () => void }) {
  const { store, cubes, settings } = useApp();
  const { id, cube, time, facelets } = entry;
  const deleted = useSignal(false);
  const isCurrent = id === cubes.id.value;
  const title = titleOf(cube);
  const toggle = () => {
    if (deleted.value) store.saveCube(entry);
    else store.deleteCube(id);
    deleted.value = !deleted.value;
  };
  return (
    <li>
      <button
        type="button"
        class="tile"
        aria-current={isCurrent || undefined}
        disabled={deleted.value}
        onClick={onOpen}
      >
        <Thumbnail facelets={facelets} scheme={cube.scheme ?? settings.scheme} />
        <span>
          <b>{title}</b>
          <span>{deleted.value ? "Deleted" : contentsOf(cube)}</span>
          <span>{isCurrent ? "Open now" : WHEN.format(time)}</span>
        </span>
      </button>
      <IconButton
        once
        icon={deleted.value ? Undo2 : Trash2}
        label={`${deleted.value ? "Bring back" : "Delete"}: ${title}`}
        disabled={isCurrent}
        onClick={toggle}
      />
    </li>
  );
}

function modeFor(cube: Cube): Mode {
  if (unusedPainting(cube) || cube.scan) return "paint";
  return cube.lesson ? "learn" : cube.solution ? "solve" : "play";
}

function titleOf(cube: Cube): string {
  const size = sizeOf(cube.history.start);
  const isOwn = isEntered(cube) || cube.scan;
  return `${isOwn ? "Entered" : cube.history.setup > 0 ? "Mixed" : "Turned"} ${size}×${size}`;
}

function contentsOf(cube: Cube): string {
  const moves = movesOf(cube).length - cube.history.setup;
  const parts = [
    moves > 0 && counted(moves, "move"),
    unusedPainting(cube) && "painting",
    cube.scan && `${counted(cube.scan.sides, "side")} scanned`,
    cube.solution && "solution",
    cube.lesson && "lesson",
  ];
  return parts.filter(Boolean).join(" · ") || "Not turned yet";
}
