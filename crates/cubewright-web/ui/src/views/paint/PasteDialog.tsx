import { useSignal } from "@preact/signals";
import { EngineError, type Entered } from "../../engine/engine";
import { messageOf } from "../../state/notices";
import { Button } from "../common/Button";
import { Dialog } from "../common/Dialog";
import { Readings, readingsIn } from "../common/Readings";
import { useKeptText } from "../common/useKeptText";
import { useApp } from "../context";
import { Trouble } from "./Findings";

export function PasteDialog({ onClose }: { onClose: () => void }) {
  const app = useApp();
  const text = useKeptText("cube");
  const refusal = useSignal<unknown>(null);
  const enter = async (cube: Entered | Promise<Entered>) => {
    try {
      await app.enterText(await cube);
      text.value = "";
      onClose();
    } catch (error) {
      refusal.value = error;
    }
  };
  const read = () => enter(app.engine.read(text.value, app.session.size, app.settings.scheme));
  const { faults, repairs = [] } =
    refusal.value instanceof EngineError ? refusal.value.details : {};
  const readings = readingsIn(refusal.value);
  return (
    <Dialog title="Paste a cube" onClose={onClose}>
      <p class="muted">
        Give its stickers as colour letters, words, digits or emoji, on one line, face by face or as
        a net. The moves of a scramble work too.
      </p>
      <textarea
        class="code"
        aria-label="The cube as text"
        rows={faults || readings ? 4 : 9}
        autofocus
        autocapitalize="none"
        spellcheck={false}
        placeholder={"Top: WWG WWG WWG\nRight: RRR RRR RRR\nFront: GGY GGY GGY\n…"}
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
          if (readings) refusal.value = null;
        }}
      />
      <div class="outcome" role="alert">
        {readings ? (
          <Readings readings={readings} onChoose={({ cube }) => cube && enter(cube)} />
        ) : faults ? (
          <Trouble
            title="This is not quite a cube"
            faults={faults}
            repairs={repairs}
            onRepair={({ cube }) => enter(cube)}
          />
        ) : (
          refusal.value !== null && <p class="problem">{messageOf(refusal.value)}</p>
        )}
      </div>
      <Button once primary disabled={text.value.trim() === ""} onClick={read}>
        Read this cube
      </Button>
    </Dialog>
  );
}
