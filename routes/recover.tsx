import type { JSX } from "preact";
import * as v from "valibot";
import {
  CodeField,
  Form,
  Problem,
  Submit,
  TextPage,
} from "@/components/ui/mod.ts";
import { deviceLabel } from "@/features/player/devices.ts";
import { recover } from "@/features/player/recovery.tsx";
import { page, respond } from "@/handlers/respond.ts";
import { wantsJson } from "@/server/http/accept.ts";
import { methods, type PageProps } from "@/server/http/context.ts";
import { readFields, text } from "@/server/http/fields.ts";
import { renewSession } from "@/server/identity/cookie.ts";
import { orRefusal } from "@/server/refusal.ts";

const CodeForm = v.object({ code: text });
const LONGEST_ECHO = 100;

interface Data {
  typed?: string;
  problem?: string;
}

/** Takes a recovery code, and signs this browser in as that code's player. */
export const handler = methods<Data>({
  GET: (ctx) => page(ctx, ctx.state.t("recover.title"), {}),

  async POST(ctx) {
    const { state, state: { t } } = ctx;
    const { code = "" } = readFields(CodeForm, state.form);
    const recovering = recover(state, code, deviceLabel(ctx.req));
    const refusal = await orRefusal(
      recovering,
      wantsJson(ctx.req) ? [] : ["invalid_field", "not_found"],
    );
    if (refusal) {
      // Do not redirect, as that would put an almost correct code into a URL.
      state.title = t("recover.title");
      return {
        data: {
          typed: code.slice(0, LONGEST_ECHO),
          problem: refusal.translate(t),
        },
        status: refusal.status,
      };
    }
    renewSession(state);
    return respond(ctx, {
      json: { recovered: true },
      redirect: "/record?recovered",
    });
  },
});

/** The field for the code. */
export default function Recover(
  { data: { typed, problem }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <TextPage heading={t("recover.title")}>
      <p>{t("recover.about")}</p>
      <Problem>{problem}</Problem>
      <Form action="/recover" class="grid grid-cols-1 gap-2">
        <CodeField label={t("recovery.title")} value={typed} />
        <Submit class="button primary">{t("recover.go")}</Submit>
      </Form>
    </TextPage>
  );
}
