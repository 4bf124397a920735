import type { JSX } from "preact";

interface TextFieldProps extends JSX.InputHTMLAttributes<HTMLInputElement> {
  label: string;
}

/** A text field under its label. In a row, it takes the remaining width. */
export function TextField({ label, ...input }: TextFieldProps): JSX.Element {
  return (
    <label class="grid min-w-0 grow basis-32 gap-0.5">
      <b class="text-sm text-faint">{label}</b>
      <input type="text" class="field w-full" {...input} />
    </label>
  );
}

/** The field for a join code or a recovery code. */
export function CodeField(props: TextFieldProps): JSX.Element {
  return (
    <TextField
      name="code"
      required
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      class="field w-full uppercase"
      {...props}
    />
  );
}

export function NameField(props: TextFieldProps): JSX.Element {
  return <TextField name="name" autocomplete="nickname" {...props} />;
}
