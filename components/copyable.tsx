import type { JSX } from "preact";

interface CopyableProps {
  label: string;
  text: string;
  rows: number;
}

/** Text to pass on. Its buttons show once the Share island can work them. */
export function Copyable({ label, text, rows }: CopyableProps): JSX.Element {
  return (
    <div class="row">
      <label for="copyable" class="w-full font-semibold">{label}</label>
      <textarea
        id="copyable"
        class="field min-w-0 grow basis-72"
        rows={rows}
        readOnly
      >
        {text}
      </textarea>
      <div class="row" aria-live="polite">
        <button type="button" id="copy" class="button">Copy</button>
        <button type="button" id="share" class="button">Share</button>
      </div>
    </div>
  );
}
