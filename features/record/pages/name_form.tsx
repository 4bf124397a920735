import type { JSX } from "preact";
import { Form } from "../../../components/ui/form.tsx";
import { useWords } from "../../../components/ui/words.ts";
import type { Persona } from "../../../engine/match/project.ts";
import { personaName } from "../../../messages/aliases.ts";
import type { Notice } from "../../../server/http/notice.ts";

/** The player's name, and the form that changes it. */
export function NameForm(
  { persona, notice }: { persona: Persona; notice?: Notice },
): JSX.Element {
  const t = useWords();
  const alias = personaName(t, { alias: persona.alias });
  return (
    <Form
      action="/record/name"
      class="flex flex-wrap items-end gap-x-2 gap-y-1"
    >
      <label class="grid min-w-0 grow basis-36 gap-0.5">
        <b class="text-sm text-faint">{t("name.label")}</b>
        <input
          type="text"
          name="name"
          value={notice?.typed ?? persona.name}
          placeholder={alias}
          autocomplete="nickname"
          aria-invalid={notice ? "true" : undefined}
          aria-describedby="name-note"
          class="field w-full"
        />
      </label>
      <button type="submit" class="button">{t("name.save")}</button>
      <p
        id="name-note"
        class={`basis-full text-sm ${notice ? "text-accent" : "text-faint"}`}
      >
        {notice?.problem ?? t("name.about", { alias })}
      </p>
    </Form>
  );
}
