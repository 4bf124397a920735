import type { JSX } from "preact";
import { Form } from "../../../components/ui/form.tsx";
import { TextField } from "../../../components/ui/text_field.tsx";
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
      <TextField
        label={t("name.label")}
        name="name"
        value={notice?.typed ?? persona.name}
        placeholder={alias}
        autocomplete="nickname"
        aria-invalid={notice ? "true" : undefined}
        aria-describedby="name-note"
      />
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
