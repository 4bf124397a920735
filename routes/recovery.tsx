import type { JSX } from "preact";
import { PassOn } from "../components/ui/copyable.tsx";
import { Form } from "../components/ui/form.tsx";
import { Link } from "../components/ui/link.tsx";
import { Sheet } from "../components/ui/sheet.tsx";
import { deviceLabel } from "../features/devices/devices.ts";
import { makeCode, newCode, ownHashes } from "../features/recovery/codes.ts";
import { page } from "../handlers/page.ts";
import ShareButtons from "../islands/share_buttons.tsx";
import {
  methods,
  type PageProps,
  seeOther,
  wantsJson,
} from "../server/http/context.ts";
import { renewSession } from "../server/identity/cookie.ts";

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

  async POST({ req, state }) {
    const code = await makeCode(
      state,
      deviceLabel(req.headers.get("user-agent")),
    );
    renewSession(state);
    return wantsJson(req)
      ? Response.json({ code })
      : seeOther("/recovery?made");
  },
});

/** The code; or what one is for, and the button. */
export default function Recovery(
  { data: { hasCode, code }, state: { t, origin } }: PageProps<Data>,
): JSX.Element {
  if (code) {
    return (
      <Sheet heading={t("recovery.title")}>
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
          <PassOn text={code} look="button" />
        </div>
        <ShareButtons />
      </Sheet>
    );
  }
  return (
    <Sheet heading={t("recovery.title")}>
      <p>
        {t.sentences(t("recovery.about"), hasCode && t("recovery.replaces"))}
      </p>
      <Form action="/recovery" class="flex flex-wrap gap-2">
        <button type="submit" class="button primary">
          {t("recovery.make")}
        </button>
        <Link href="/recover" class="button">{t("recover.link")}</Link>
      </Form>
    </Sheet>
  );
}
