import type { JSX } from "preact";
import * as v from "valibot";
import { Confirm } from "../../../components/ui/sheet.tsx";
import { findEntry } from "../../../features/challenges/entries.ts";
import { manageChallenge } from "../../../features/challenges/owning.ts";
import { ownChallenge } from "../../../features/challenges/taking.ts";
import { page } from "../../../handlers/page.ts";
import { personaName } from "../../../messages/aliases.ts";
import {
  methods,
  type PageProps,
  seeOther,
  wantsJson,
} from "../../../server/http/context.ts";
import {
  readFields,
  readQuery,
  shortText,
} from "../../../server/http/fields.ts";

const EntryField = v.object({ entry: shortText(20) });

interface Data {
  code: string;
  entry?: string;
  /** Whose entry that is. */
  whose?: string;
}

/**
 * Asks first, and then removes the `entry`, or without one closes the
 * challenge.
 */
export const handler = methods<Data>({
  async GET(ctx) {
    const { code } = await ownChallenge(ctx.state, ctx.params.code);
    const { t, services } = ctx.state;
    const { entry } = readQuery(EntryField, ctx.url);
    const found = entry && await findEntry(services, code, entry);
    if (found === null) return seeOther(`/c/${code}`);
    const whose = found
      ? `${personaName(t, found)}: ${found.shots ?? t("daily.gaveUp")}.`
      : undefined;
    return page(ctx, t("challenge.title"), { code, entry, whose });
  },
  async POST({ req, state, params }) {
    const { code } = await ownChallenge(state, params.code);
    await manageChallenge(
      state,
      code,
      readFields(EntryField, state.form).entry,
    );
    return wantsJson(req)
      ? Response.json({ done: true })
      : seeOther(`/c/${code}`);
  },
});

/** The confirmation. */
export default function Manage(
  { data: { code, entry, whose }, state: { t } }: PageProps<Data>,
): JSX.Element {
  const what = entry ? "remove" : "close";
  return (
    <Confirm
      heading={t(`challenge.${what}.question`)}
      action={`/c/${code}/manage`}
      fields={{ entry }}
      confirm={t(`challenge.${what}.yes`)}
      back={`/c/${code}`}
      cancel={t("challenge.keep")}
    >
      {whose && <bdi class="block font-bold">{whose}</bdi>}
      {t(`challenge.${what}.outcome`)}
    </Confirm>
  );
}
