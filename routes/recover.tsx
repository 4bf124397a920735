import type { JSX } from "preact";
import * as v from "valibot";
import { Form } from "../components/ui/form.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { Problem } from "../components/ui/text.tsx";
import { TextField } from "../components/ui/text_field.tsx";
import { deviceLabel } from "../features/devices/devices.ts";
import { recover } from "../features/recovery/codes.ts";
import { page } from "../handlers/page.ts";
import {
  methods,
  type PageProps,
  seeOther,
  wantsJson,
} from "../server/http/context.ts";
import { readFields, shortText } from "../server/http/fields.ts";
import { renewSession } from "../server/identity/cookie.ts";
import { orRefusal } from "../server/refusal.ts";

const CodeField = v.object({ code: shortText(100) });

interface Data {
  typed?: string;
  problem?: string;
}

/** Takes a recovery code, and makes this browser its player. */
export const handler = methods<Data>({
  GET: (ctx) => page(ctx, ctx.state.t("recover.title"), {}),

  async POST({ req, state, state: { t } }) {
    const { code = "" } = readFields(CodeField, state.form);
    const recovering = recover(
      state,
      code,
      deviceLabel(req.headers.get("user-agent")),
    );
    const refusal = await orRefusal(
      recovering,
      wantsJson(req) ? [] : ["invalid_field", "not_found"],
    );
    if (refusal) {
      // No redirect here, as that would put a code with one slip in it into an
      // address.
      state.title = t("recover.title");
      return {
        data: { typed: code, problem: refusal.inWords(t) },
        status: refusal.status,
      };
    }
    renewSession(state);
    return wantsJson(req)
      ? Response.json({ recovered: true })
      : seeOther("/record?recovered");
  },
});

/** The field for the code. */
export default function Recover(
  { data: { typed, problem }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <Sheet heading={t("recover.title")}>
      <p>{t("recover.about")}</p>
      <Problem>{problem}</Problem>
      <Form action="/recover" class="grid grid-cols-1 gap-2">
        <TextField
          label={t("recovery.title")}
          name="code"
          value={typed}
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          class="field w-full uppercase"
        />
        <button type="submit" class="button primary">{t("recover.go")}</button>
      </Form>
    </Sheet>
  );
}
