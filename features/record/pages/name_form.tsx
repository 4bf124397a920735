import type { JSX } from "preact";
import { Form, NameField, Submit, useTranslator } from "@/components/ui/mod.ts";
import type { DisplayName } from "@/engine/match/project.ts";
import { formatName } from "@/messages/player_names.ts";
import type { FormError } from "@/server/http/form_error.ts";

/** The player's name, and the form that changes it. */
export function NameForm(
  { displayName, formError, isSaved }: {
    displayName: DisplayName;
    isSaved: boolean;
    formError?: FormError;
  },
): JSX.Element {
  const t = useTranslator();
  const alias = formatName(t, { alias: displayName.alias });
  return (
    <Form
      action="/record/name"
      class="flex flex-wrap items-end gap-x-2 gap-y-1"
    >
      <NameField
        label={t("name.label")}
        value={formError?.typed ?? displayName.name}
        placeholder={alias}
        aria-invalid={formError ? "true" : undefined}
        aria-describedby="name-note"
      />
      <Submit>{t("name.save")}</Submit>
      <p
        id="name-note"
        class={`basis-full text-sm ${formError ? "text-accent" : "text-faint"}`}
      >
        {isSaved && (
          <b role="status" class="text-good">{`${t("name.saved")} `}</b>
        )}
        {formError?.problem ?? t("name.about", { alias })}
      </p>
    </Form>
  );
}
