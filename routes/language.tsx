import type { JSX } from "preact";
import * as v from "valibot";
import { Form, Note, Submit, TextPage } from "@/components/ui/mod.ts";
import { noteLanguage } from "@/features/online/subscriptions.ts";
import { page, respond } from "@/handlers/respond.ts";
import { LANGUAGES, translatorIn } from "@/messages/languages.ts";
import { methods, type PageProps, pathWithin } from "@/server/http/context.ts";
import { choice, readFields, text } from "@/server/http/fields.ts";
import {
  chooseLanguage,
  LANGUAGE_PARAMETER,
  translatorFor,
} from "@/server/identity/language.ts";

const LanguageForm = v.object({
  language: choice(LANGUAGES),
  back: text,
});

/**
 * The choice of language. It leads back to the page that it was reached from.
 */
export const handler = methods<{ back: string }>({
  GET(ctx) {
    const { req, state: { origin, t } } = ctx;
    const back = new URL(
      pathWithin(origin, req.headers.get("referer") ?? ""),
      origin,
    );
    // An address that names a language would undo the choice.
    back.searchParams.delete(LANGUAGE_PARAMETER);
    return page(ctx, t("language.title"), {
      back: back.pathname + back.search,
    });
  },
  async POST(ctx) {
    const { state } = ctx;
    const { language = "", back = "" } = readFields(LanguageForm, state.form);
    chooseLanguage(state, language);
    await noteLanguage(
      state,
      translatorFor(ctx.req, { ...state.cookies, ...state.newCookies }),
    );
    return respond(ctx, {
      json: { language: language || null },
      redirect: pathWithin(state.origin, back),
    });
  },
});

/** A button for each language, in that language. */
export default function Language(
  { data, state: { t } }: PageProps<{ back: string }>,
): JSX.Element {
  return (
    <TextPage heading={t("language.title")}>
      <Form
        action="/language"
        fields={data}
        class="grid grid-cols-1 gap-2 sm:grid-cols-2"
      >
        {LANGUAGES.map(translatorIn).map((words, at) => (
          <Submit
            name="language"
            value={LANGUAGES[at]}
            lang={words.language}
            aria-current={words === t ? "true" : undefined}
            class={words === t ? "button primary" : "button"}
          >
            {words("language.name")}
          </Submit>
        ))}
      </Form>
      <Note>{t("language.about")}</Note>
    </TextPage>
  );
}
