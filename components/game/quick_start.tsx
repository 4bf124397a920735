import type { JSX } from "preact";
import type { LastChoices } from "../../server/identity/last_choices.ts";
import { Form } from "../ui/form.tsx";
import { useWords } from "../ui/words.ts";

/** Duels in one press, on the terms that the player last chose. */
export function QuickStart({ last }: { last: LastChoices }): JSX.Element {
  const t = useWords();
  const { level, ...terms } = last;
  const rules = t(`rules.${terms.rules}`);
  return (
    <Form action="/games" fields={terms} class="flex flex-wrap gap-2 *:flex-1">
      <button
        type="submit"
        name="opponent"
        value={level}
        class="button min-h-12"
      >
        {t("quick.computer")}{" "}
        <small class="text-xs font-normal text-faint">
          {t(`level.${level}`)} · {rules}
        </small>
      </button>
      <button
        type="submit"
        name="opponent"
        value="friend"
        class="button min-h-12"
      >
        {t("quick.friend")}{" "}
        <small class="text-xs font-normal text-faint">
          {t("quick.byLink")} · {rules}
        </small>
      </button>
    </Form>
  );
}
