import { useSignal } from "@preact/signals";
import { Box, Camera, ClipboardPaste, ImageUp, Library, Trash2 } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { sizeOf } from "../../cube/geometry";
import { isBlank } from "../../state/draft";
import { counted } from "../../state/notices";
import { unusedPainting } from "../../storage/saved";
import { Button, IconButton } from "../common/Button";
import { Heading } from "../common/Heading";
import { useApp } from "../context";
import { FaceEditor } from "./FaceEditor";
import { Findings } from "./Findings";
import { NextStep } from "./NextStep";
import { PasteDialog } from "./PasteDialog";
import { ScanDialog } from "./ScanDialog";

export function PaintPanel() {
  const { painter, scanner, session } = useApp();
  const pasting = useSignal(false);
  const setPasting = (value: boolean) => () => {
    pasting.value = value;
  };
  const copy = () => painter.enter({ facelets: session.facelets, uncertain: [] });
  return (
    <>
      <div class="ways-in">
        <Heading title="Enter your cube">
          <IconButton icon={Box} label="Start from the cube in play" onClick={copy} />
          <IconButton icon={Trash2} label="Clear" onClick={() => painter.clear()} />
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
      </div>
      <FaceEditor />
      <Unfinished />
      <NextStep />
      <Findings />
      {pasting.value && <PasteDialog onClose={setPasting(false)} />}
      {scanner.isOpen.value && <ScanDialog />}
    </>
  );
}

/** The way back to a scan that was broken off, or to the painting of the cube before this one. */
function Unfinished() {
  const { painter, scanner, cubes, store, notices } = useApp();
  const scan = scanner.unfinished.value;
  const earlier = cubes.earlier.value;
  const painted = useMemo(
    () => store.cubes().find(({ id, cube }) => earlier.includes(id) && unusedPainting(cube)),
    [store, earlier],
  );
  if (scan) {
    return (
      <Button icon={Camera} onClick={() => scanner.open()}>
        Go on with your scan ({counted(scan.sides, "side")} so far)
      </Button>
    );
  }
  if (!painted || !isBlank(painter.draft.value)) return null;
  const size = sizeOf(painted.facelets);
  return (
    <Button icon={Library} onClick={() => notices.attempt(() => cubes.open(painted.id))}>
      Back to your unfinished {size}×{size}
    </Button>
  );
}
