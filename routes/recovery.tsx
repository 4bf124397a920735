import type { JSX } from "preact";
import {
  Form,
  Link,
  ShareControls,
  Submit,
  TextPage,
} from "@/components/ui/mod.ts";
import { deviceLabel } from "@/features/player/devices.ts";
import { makeCode, newCode, ownHashes } from "@/features/player/recovery.tsx";
import { page, respond } from "@/handlers/respond.ts";
import ShareButtons from "@/islands/share_buttons.tsx";
import { methods, type PageProps } from "@/server/http/context.ts";
import { renewSession } from "@/server/identity/cookie.ts";

interface Data {
  hasCode: boolean;
  /** The code that this browser has just made. */
  code?: string;
}

/** Makes a recovery code, and shows it to the browser that made it. */
export const handler = methods<Data>({
  async GET(ctx) {
    const hashes = await ownHashes(ctx.state);

    return page(ctx, ctx.state.t("recovery.title"), {
      hasCode: hashes.length > 0,
      code: ctx.url.searchParams.has("made")
        ? await newCode(ctx.state)
        : undefined,
    });
  },

  async POST(ctx) {
    const { state } = ctx;
    const code = await makeCode(state, deviceLabel(ctx.req));
    renewSession(state);
    return respond(ctx, { json: { code }, redirect: "/recovery?made" });
  },
});

/**
 * Shows the new code, or else explains recovery codes and offers to make one.
 */
export default function Recovery(
  { data: { hasCode, code }, url, state: { t, origin } }: PageProps<Data>,
): JSX.Element {
  if (code) {
    return (
      <TextPage heading={t("recovery.title")}>
        <p
          id="code"
          class="card flex flex-wrap justify-center p-4 text-2xl font-bold tracking-wider text-accent select-all"
        >
          {code.split(/(?<=-)/).map((group) => <span>{group}</span>)}
        </p>
        <p>
          {t("recovery.keep", { address: `${new URL(origin).host}/recover` })}
        </p>
        <div class="guarded flex flex-wrap gap-2">
          <Link href="/record" class="button primary grow">
            {t("recovery.done")}
          </Link>
          <ShareControls text={code} classes="button" />
        </div>
        <ShareButtons />
      </TextPage>
    );
  }
  return (
    <TextPage heading={t("recovery.title")}>
      <p>
        {hasCode && url.searchParams.has("signed-out")
          ? t("recovery.afterSignOut")
          : t.sentences(t("recovery.about"), hasCode && t("recovery.replaces"))}
      </p>
      <Form action="/recovery" class="flex flex-wrap gap-2">
        <Submit class="button primary">
          {t("recovery.make")}
        </Submit>
        <Link href="/recover" class="button">{t("recover.link")}</Link>
      </Form>
    </TextPage>
  );
}
