import { useId } from "preact/hooks";

interface SegmentsProps<T> {
  label: string;
  /** Whether the label is for screen readers alone. */
  bare?: boolean;
  options: { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** Radio buttons, drawn as one bar. */
export function Segments<T>({ label, bare, options, value, onChange }: SegmentsProps<T>) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={bare ? "unseen" : undefined}>{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label key={option.label}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps) {
  return (
    <label class="setting">
      {label}
      <input
        type="checkbox"
        class="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
