import type { JSX } from "preact";

interface ChoicesProps {
  legend: string;
  name: string;
  checked: string;
  /** The id of its form, if it is not inside it. */
  form?: string;
  options: { value: string; label: string; about?: string }[];
}

/** A group of radio buttons, drawn as tiles. */
export function Choices(
  { legend, name, form, checked, options }: ChoicesProps,
): JSX.Element {
  return (
    <fieldset class="min-w-0">
      <legend class="mb-1.5 text-sm font-semibold text-faint">{legend}</legend>
      <div class="flex flex-wrap gap-1.5">
        {options.map(({ value, label, about }) => (
          <label
            class={`relative grow ${
              about ? "basis-[max(45%,7rem)]" : "basis-[max(28%,5.5rem)]"
            }`}
          >
            <input
              type="radio"
              name={name}
              form={form}
              value={value}
              checked={value === checked}
              class="peer absolute z-1 size-full cursor-pointer opacity-0"
            />
            <span class="button size-full flex-col gap-0 px-1.5 text-sm/tight py-2 outline-offset-2 outline-accent peer-checked:border-accent peer-checked:bg-gold peer-checked:text-on-gold peer-focus-visible:outline-3 forced-colors:peer-checked:border-4">
              {label}{" "}
              {about && (
                <small class="mt-0.5 text-xs/tight font-normal opacity-80">
                  {about}
                </small>
              )}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
