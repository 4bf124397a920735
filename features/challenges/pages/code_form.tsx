import type { JSX } from "preact";
import { TextField } from "../../../components/ui/text_field.tsx";
import { useWords } from "../../../components/ui/words.ts";

/** Where a challenge's code is typed. */
export function CodeForm({ typed }: { typed?: string }): JSX.Element {
  const t = useWords();
  return (
    <form action="/c" class="flex flex-wrap items-end gap-2">
      <TextField
        label={t("challenge.code")}
        name="code"
        value={typed}
        required
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        class="field w-full uppercase"
      />
      <button type="submit" class="button">{t("challenge.open")}</button>
    </form>
  );
}
