import { useSignal } from "@preact/signals";
import { Check, Copy } from "lucide-preact";
import { useRef } from "preact/hooks";
import { Button } from "./common/Button";
import { Dialog } from "./common/Dialog";

export function ShareDialog({ fragment, onClose }: { fragment: string; onClose: () => void }) {
  const link = new URL(fragment, location.href).href;
  const box = useRef<HTMLTextAreaElement>(null);
  const copied = useSignal(false);
  const copy = async () => {
    // If the clipboard is refused, the link is left selected for copying by hand.
    box.current?.select();
    copied.value = await navigator.clipboard.writeText(link).then(
      () => true,
      () => false,
    );
  };
  return (
    <Dialog title="Share this cube" onClose={onClose}>
      <p class="muted">
        This link holds the cube and its moves. It opens wherever Cubewright is running.
      </p>
      <textarea ref={box} class="code" aria-label="Link" rows={4} readOnly value={link} />
      <Button primary icon={copied.value ? Check : Copy} onClick={copy}>
        {copied.value ? "Copied" : "Copy link"}
      </Button>
    </Dialog>
  );
}
