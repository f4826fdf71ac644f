import { type Signal, useSignal } from "@preact/signals";
import { Box, Camera, ClipboardPaste, ImageUp, Trash2 } from "lucide-preact";
import { messageOf } from "../../state/notices";
import { blankDraft } from "../../state/painter";
import { Button, IconButton } from "../common/Button";
import { Dialog } from "../common/Dialog";
import { Heading } from "../common/Heading";
import { useApp } from "../context";
import { FaceEditor } from "./FaceEditor";
import { Findings } from "./Findings";
import { ScanDialog } from "./ScanDialog";

export function PaintPanel() {
  const { painter, scanner, session } = useApp();
  const pasting = useSignal(false);
  const text = useSignal("");
  const setPasting = (value: boolean) => () => {
    pasting.value = value;
  };
  const copy = () => painter.enter({ facelets: session.facelets, uncertain: [] });
  return (
    <>
      <Heading title="Enter your cube">
        <IconButton icon={Box} label="Start from the cube in play" onClick={copy} />
        <IconButton
          icon={Trash2}
          label="Clear"
          onClick={() => painter.enter(blankDraft(session.size))}
        />
      </Heading>
      <div class="actions">
        <Button icon={Camera} onClick={() => scanner.open("camera")}>
          Camera
        </Button>
        <Button icon={ImageUp} onClick={() => scanner.open("photos")}>
          Photos
        </Button>
        <Button icon={ClipboardPaste} onClick={setPasting(true)}>
          Paste
        </Button>
      </div>
      <FaceEditor />
      <Findings />
      {pasting.value && <PasteDialog text={text} onClose={setPasting(false)} />}
      {scanner.isOpen.value && <ScanDialog />}
    </>
  );
}

/** Its text outlives it, so that a stray click outside loses no typing. */
function PasteDialog({ text, onClose }: { text: Signal<string>; onClose: () => void }) {
  const app = useApp();
  const problem = useSignal("");
  const read = async () => {
    try {
      await app.paste(text.value);
      text.value = "";
      onClose();
    } catch (error) {
      problem.value = messageOf(error);
    }
  };
  return (
    <Dialog title="Paste a cube" onClose={onClose}>
      <p class="muted">
        Give its stickers as colour letters, words, digits or emoji, on one line, face by face or as
        a net. The moves of a scramble work too.
      </p>
      <textarea
        class="code"
        aria-label="The cube as text"
        rows={9}
        autofocus
        spellcheck={false}
        placeholder={"Top: WWG WWG WWG\nRight: RRR RRR RRR\nFront: GGY GGY GGY\n…"}
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
        }}
      />
      <p class="problem" role="alert">
        {problem.value}
      </p>
      <Button primary disabled={text.value.trim() === ""} onClick={read}>
        Read this cube
      </Button>
    </Dialog>
  );
}
