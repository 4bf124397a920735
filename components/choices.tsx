import type { JSX } from "preact";

interface ChoicesProps {
  legend: string;
  name: string;
  checked: string;
  options: { value: string; label: string; about: string }[];
}

/** A group of radio buttons, each with a line of explanation. */
export function Choices(props: ChoicesProps): JSX.Element {
  return (
    <fieldset>
      <legend class="heading mb-2">{props.legend}</legend>
      <div class="grid gap-2 sm:grid-cols-2">
        {props.options.map(({ value, label, about }) => (
          <label class="choice">
            <input
              type="radio"
              name={props.name}
              value={value}
              checked={value === props.checked}
            />
            <span>
              <b>{label}</b> <span class="note block">{about}</span>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
