import type { ComponentChildren, JSX } from "preact";

interface ChoiceProps {
  name: string;
  value: string;
  checked: boolean;
  id?: string;
  children: ComponentChildren;
}

/** One radio button on a card. */
export function Choice({ children, ...input }: ChoiceProps): JSX.Element {
  return (
    <label class="flex cursor-pointer items-center gap-3 rounded-lg border border-line bg-card px-3 py-2 has-checked:border-accent has-checked:ring has-checked:ring-accent">
      <input type="radio" class="size-4 shrink-0" {...input} />
      {children}
    </label>
  );
}

interface ChoicesProps {
  legend: string;
  name: string;
  checked: string;
  options: { value: string; label: string; about: string }[];
}

/** A group of radio buttons, each with a line of explanation. */
export function Choices(
  { legend, name, checked, options }: ChoicesProps,
): JSX.Element {
  return (
    <fieldset>
      <legend class="mb-2 font-serif text-[1.0625rem] font-bold">
        {legend}
      </legend>
      <div class="grid gap-2 sm:grid-cols-2">
        {options.map(({ value, label, about }) => (
          <Choice name={name} value={value} checked={value === checked}>
            <span>
              <b>{label}</b>{" "}
              <span class="block text-sm text-faint">{about}</span>
            </span>
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}
