import { useSignal } from "@preact/signals";
import {
  Box,
  Camera,
  CircleHelp,
  Dumbbell,
  GraduationCap,
  Library,
  Link,
  Settings2,
  WandSparkles,
} from "lucide-preact";
import { SIZES } from "../cube/geometry";
import { MODES } from "../storage/saved";
import { CubesDialog } from "./CubesDialog";
import { IconButton } from "./common/Button";
import { useApp } from "./context";
import { HelpDialog } from "./HelpDialog";
import { SettingsDialog } from "./SettingsDialog";
import { ShareDialog } from "./ShareDialog";

const TABS = {
  play: { label: "Play", Icon: Box },
  paint: { label: "Enter", Icon: Camera },
  solve: { label: "Solve", Icon: WandSparkles },
  learn: { label: "Learn", Icon: GraduationCap },
  practice: { label: "Practice", Icon: Dumbbell },
};

export function Header() {
  const dialog = useSignal<"cubes" | "share" | "settings" | "help" | null>(null);
  const open = (name: typeof dialog.value) => () => {
    dialog.value = name;
  };
  return (
    <header class="header">
      <h1>
        <img src="icon.svg" alt="" width="26" height="26" />
        <span>Cubewright</span>
      </h1>
      <Tabs />
      <div class="tools">
        <SizeChoice />
        <IconButton icon={Library} label="My cubes" onClick={open("cubes")} />
        <IconButton icon={Link} label="Share a link" onClick={open("share")} />
        <IconButton icon={Settings2} label="Settings" onClick={open("settings")} />
        <IconButton icon={CircleHelp} label="Help" onClick={open("help")} />
      </div>
      {dialog.value === "cubes" && <CubesDialog onClose={open(null)} />}
      {dialog.value === "share" && <ShareDialog onClose={open(null)} />}
      {dialog.value === "settings" && <SettingsDialog onClose={open(null)} />}
      {dialog.value === "help" && <HelpDialog onClose={open(null)} />}
    </header>
  );
}

function Tabs() {
  const app = useApp();
  return (
    <nav class="tabs" aria-label="Mode">
      {MODES.map((mode) => {
        const { label, Icon } = TABS[mode];
        const current = app.mode.value === mode ? "page" : undefined;
        return (
          <button
            type="button"
            key={mode}
            aria-current={current}
            onClick={() => app.notices.attempt(() => app.switchTo(mode))}
          >
            <Icon />
            {label}
          </button>
        );
      })}
    </nav>
  );
}

function SizeChoice() {
  const app = useApp();
  const choose = async (select: HTMLSelectElement) => {
    await app.notices.attempt(() => app.resize(Number(select.value)));
    select.value = String(app.session.size);
  };
  return (
    <select
      aria-label="Cube size"
      value={app.session.size}
      onChange={(e) => choose(e.currentTarget)}
    >
      {SIZES.map((size) => (
        <option key={size} value={size}>
          {size}×{size}
        </option>
      ))}
    </select>
  );
}
