import type { JSX } from "preact";
import { Form } from "../../components/ui/form.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { LastChoices } from "../../server/identity/last_choices.ts";

/** Duels in one press, on the terms that the player last chose. */
export function QuickStart(
  { last, othersWaiting }: { last: LastChoices; othersWaiting?: number },
): JSX.Element {
  const t = useWords();
  const { level, ...terms } = last;
  const door = (
    fields: Record<string, string | undefined>,
    name: string,
    about: string,
  ): JSX.Element => (
    <Form action="/games" fields={fields}>
      <button type="submit" class="button size-full min-h-12 px-1">
        {name} <small class="text-xs font-normal text-faint">{about}</small>
      </button>
    </Form>
  );
  return (
    <div class="flex flex-wrap gap-2 *:flex-1">
      {door(
        { ...terms, opponent: level },
        t("quick.computer"),
        t(`level.${level}`),
      )}
      {door(
        { ...terms, opponent: "friend" },
        t("quick.friend"),
        t("quick.byLink"),
      )}
      {door(
        { opponent: "anyone" },
        t("quick.anyone"),
        othersWaiting
          ? t("quick.waiting", { count: othersWaiting })
          : t("quick.online"),
      )}
    </div>
  );
}
