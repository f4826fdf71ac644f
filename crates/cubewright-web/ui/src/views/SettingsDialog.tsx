import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { host } from "#host";
import type { Downloads } from "../engine/host";
import { capitalized } from "../state/notices";
import { THEMES } from "../state/settings";
import { ColorSettings } from "./ColorSettings";
import { Button } from "./common/Button";
import { Dialog } from "./common/Dialog";
import { Segments, Switch } from "./common/Fields";
import { useAttempt } from "./common/useAttempt";
import { useApp } from "./context";

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const { settings } = useApp();
  const { theme, letters, rearView, net } = settings.value;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Segments
        label="Theme"
        options={THEMES.map((value) => ({ value, label: capitalized(value) }))}
        value={theme}
        onChange={(theme) => settings.update({ theme })}
      />
      <ColorSettings />
      <div class="switches">
        <Switch
          label="Letters on stickers"
          checked={letters}
          onChange={(letters) => settings.update({ letters })}
        />
        <Switch
          label="Rear view"
          checked={rearView}
          onChange={(rearView) => settings.update({ rearView })}
        />
        <Switch label="Flat net" checked={net} onChange={(net) => settings.update({ net })} />
      </div>
      {host.downloads && <OnThisDevice downloads={host.downloads} />}
    </Dialog>
  );
}

function OnThisDevice({ downloads }: { downloads: Downloads }) {
  const { coach } = useApp();
  const hasTable = useSignal(false);
  const [problem, attempt] = useAttempt();
  const look = async () => {
    hasTable.value = await downloads.hasTable();
  };
  const remove = async () => {
    coach.stopSearch();
    await downloads.removeTable();
    await look();
  };
  useEffect(() => void attempt(look), []);
  return (
    <div>
      <p class="setting">
        {downloads.isReadyOffline.value ? "Ready to work offline" : "Not stored for offline use"}
      </p>
      {hasTable.value && (
        <div class="setting">
          Table for shortest solutions, 120 MB
          <Button once onClick={() => attempt(remove)}>
            Remove
          </Button>
        </div>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}
