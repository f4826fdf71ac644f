/** Where the user's work is kept, and the way to carry it elsewhere. */

import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { counted, messageOf } from "../state/notices";
import { type Restored, restoreBackup, writeBackup } from "../storage/backup";
import { Button } from "./common/Button";
import { download } from "./common/download";
import { useApp } from "./context";

export function BackUpButton() {
  const { records } = useApp().store;
  const name = () => `cubewright-${new Date().toISOString().slice(0, 10)}.json`;
  return (
    <Button
      once
      icon={Download}
      onClick={() => download(name(), "application/json", writeBackup(records))}
    >
      Back up
    </Button>
  );
}

function summary({ cubes, times, unread }: Restored): string {
  const added =
    cubes + times === 0
      ? "You have all of that backup’s cubes and times already."
      : `Added ${counted(cubes, "cube")} and ${counted(times, "time")}.`;
  return unread === 0 ? added : `${added} ${counted(unread, "part")} of it could not be read.`;
}

export function Backup({ onRestored }: { onRestored: () => void }) {
  const { records } = useApp().store;
  const picker = useRef<HTMLInputElement>(null);
  const outcome = useSignal({ text: "", failed: false });
  const restore = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (!file) return;
    outcome.value = await restoreBackup(records, file).then(
      (restored) => ({ text: summary(restored), failed: false }),
      (error) => ({ text: `“${file.name}” was not restored. ${messageOf(error)}`, failed: true }),
    );
    input.value = "";
    onRestored();
  };
  return (
    <div class="stack backup">
      <p class="muted small">
        {records.folder ? `Cubes, times and settings are kept in ${records.folder}.` : <Risk />}
      </p>
      <div class="actions">
        <BackUpButton />
        <Button icon={Upload} onClick={() => picker.current?.click()}>
          Restore a backup
        </Button>
      </div>
      <input
        ref={picker}
        type="file"
        accept=".json,application/json"
        aria-label="Backup file"
        hidden
        onChange={(event) => restore(event.currentTarget)}
      />
      <p class={outcome.value.failed ? "problem" : "outcome small"} role="status">
        {outcome.value.text}
      </p>
    </div>
  );
}

function Risk() {
  const isProtected = useSignal(false);
  useEffect(() => {
    navigator.storage?.persisted?.().then((granted) => {
      isProtected.value = granted;
    });
  }, []);
  return (
    <>
      Cubes, times and settings are kept in this browser, which{" "}
      {isProtected.value
        ? "has agreed not to erase them."
        : "may erase them when it is short of space, or after a week without a visit."}{" "}
      A backup keeps them safe, and carries them to another device or into the installed app.
    </>
  );
}
