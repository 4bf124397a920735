import type { JSX } from "preact";
import { useWords } from "./words.ts";

/** Text to pass on. The `ShareButtons` island works its buttons. */
export function Copyable(
  { label, text }: { label: string; text: string },
): JSX.Element {
  const t = useWords();
  const lines = text.split("\n").length;
  return (
    <div class="flex flex-wrap items-end gap-1.5" data-copyable>
      <label
        class={`grid min-w-0 grow gap-0.5 ${
          lines > 1 ? "basis-full" : "basis-28"
        }`}
      >
        <b class="text-sm font-semibold text-faint">{label}</b>
        <textarea
          class={`field w-full resize-none py-2.5 text-sm/[22px] ${
            lines > 1 ? "" : "overflow-hidden whitespace-nowrap"
          }`}
          rows={lines > 1 ? lines + 1 : 1}
          readOnly
        >
          {text}
        </textarea>
      </label>
      <div class="flex gap-1.5" aria-live="polite">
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
