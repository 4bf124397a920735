import type { JSX } from "preact";

interface TextFieldProps extends JSX.InputHTMLAttributes<HTMLInputElement> {
  label: string;
}

/** A text field under its label. In a row, it takes the room that is left. */
export function TextField({ label, ...input }: TextFieldProps): JSX.Element {
  return (
    <label class="grid min-w-0 grow basis-32 gap-0.5">
      <b class="text-sm text-faint">{label}</b>
      <input type="text" class="field w-full" {...input} />
    </label>
  );
}
