import { useSignal } from "@preact/signals";
import { ImageUp } from "lucide-preact";

interface Props {
  label: string;
  working: boolean;
  onFiles: (files: File[]) => void;
}

/** The place to choose photos, or to drop them. */
export function DropZone({ label, working, onFiles }: Props) {
  const over = useSignal(false);
  const hover = (value: boolean) => () => {
    over.value = value;
  };
  // The input covers the zone, so that the browser handles both clicks and drops.
  return (
    <label class={over.value ? "drop-zone over" : "drop-zone"}>
      <ImageUp />
      <b>{working ? "Reading…" : label}</b>
      <span class="muted small">Any picture that this browser can show</span>
      <input
        type="file"
        accept="image/*"
        multiple
        disabled={working}
        onDragEnter={hover(true)}
        onDragLeave={hover(false)}
        onDrop={hover(false)}
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
