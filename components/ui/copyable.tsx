import type { JSX } from "preact";
import { useWords } from "./words.ts";

interface CopyableProps {
  label: string;
  text: string;
  rows: number;
}

/** Text to pass on. The `ShareButtons` island works its buttons. */
export function Copyable({ label, text, rows }: CopyableProps): JSX.Element {
  const t = useWords();
  return (
    <div class="flex flex-wrap items-end gap-2" data-copyable>
      <label class="grid min-w-0 grow basis-72 gap-2">
        <b class="font-semibold">{label}</b>
        <textarea class="field w-full" rows={rows} readOnly>{text}</textarea>
      </label>
      <div class="flex gap-2" aria-live="polite">
        <button
          type="button"
          value={t("share.copied")}
          class="button"
          data-if="script"
          hidden
        >
          {t("share.copy")}
        </button>
        <button
          type="button"
          name="share"
          class="button"
          data-if="share"
          hidden
        >
          {t("share.share")}
        </button>
      </div>
    </div>
  );
}
