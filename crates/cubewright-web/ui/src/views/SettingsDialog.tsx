import { useSignal } from "@preact/signals";
import { FACE_NAMES, FACES, type Face } from "../cube/geometry";
import { sameScheme } from "../state/app";
import { capitalized, messageOf } from "../state/notices";
import { THEMES } from "../state/settings";
import { Dialog } from "./common/Dialog";
import { Segments, Switch } from "./common/Fields";
import { useApp } from "./context";

const SCHEME_TITLES: Record<string, string> = { "color-blind": "Colour-blind" };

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
      <Colors />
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
    </Dialog>
  );
}

function Colors() {
  const app = useApp();
  const { scheme } = app.settings;
  const problem = useSignal("");
  const attempt = async (task: () => Promise<void>) => {
    problem.value = await task().then(() => "", messageOf);
  };
  const recolor = (face: Face, color: string) =>
    attempt(async () => app.recolor(await app.engine.recolor(scheme, face, color)));
  return (
    <fieldset class="field">
      <legend>Colours</legend>
      <div class="schemes">
        {app.setup.schemes.map((named) => (
          <button
            type="button"
            class="tile"
            key={named.name}
            aria-pressed={sameScheme(named.scheme, scheme)}
            onClick={() => attempt(() => app.recolor(named.scheme))}
          >
            <span class="stripes">
              {FACES.map((face) => (
                <span key={face} style={{ background: named.scheme[face].rgb }} />
              ))}
            </span>
            {SCHEME_TITLES[named.name] ?? capitalized(named.name)}
          </button>
        ))}
      </div>
      <div class="face-colors">
        {FACES.map((face) => (
          <label key={face}>
            <input
              type="color"
              value={scheme[face].rgb}
              onChange={(event) => recolor(face, event.currentTarget.value)}
            />
            {FACE_NAMES[face]}
          </label>
        ))}
      </div>
      <p class="problem" role="alert">
        {problem.value}
      </p>
    </fieldset>
  );
}
