import type { JSX } from "preact";
import { useWords } from "../../../components/ui/words.ts";

/** Where a challenge's code is typed. */
export function CodeForm({ typed }: { typed?: string }): JSX.Element {
  const t = useWords();
  return (
    <form action="/c" class="flex flex-wrap items-end gap-2">
      <label class="grid min-w-0 grow basis-32 gap-0.5">
        <b class="text-sm text-faint">{t("challenge.code")}</b>
        <input
          type="text"
          name="code"
          value={typed}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          class="field w-full uppercase"
        />
      </label>
      <button type="submit" class="button">{t("challenge.open")}</button>
    </form>
  );
}
