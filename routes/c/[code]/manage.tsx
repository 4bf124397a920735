import type { JSX } from "preact";
import * as v from "valibot";
import { Confirm } from "@/components/ui/mod.ts";
import { manageChallenge } from "@/features/groups/challenges/attempts.ts";
import {
  CHALLENGE_CODES,
  entryTable,
  unfinishedTable,
} from "@/features/groups/challenges/store.ts";
import { ownedGroup } from "@/features/groups/codes.ts";
import { page, respond } from "@/handlers/respond.ts";
import { formatName } from "@/messages/player_names.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { readFields, readQuery, shortText } from "@/server/http/fields.ts";

const EntryField = v.object({ entry: shortText(20) });

interface Data {
  code: string;
  entry?: string;
  /** The name and score of that entry. */
  whose?: string;
}

/**
 * GET asks for confirmation. POST removes `entry`, or else closes the
 * challenge.
 */
export const handler = methods<Data>({
  async GET(ctx) {
    const { code } = await ownedGroup(
      ctx.state,
      CHALLENGE_CODES,
      ctx.params.code,
    );
    const { t, services } = ctx.state;
    const { entry } = readQuery(EntryField, ctx.url);
    const finished = entry && await services.store.get(entryTable(code, entry));
    const found = finished !== null
      ? finished
      : await services.store.get(unfinishedTable(code, entry!));
    if (found === null) return seeOther(`/c/${code}`);
    const score = finished
      ? finished.shots ?? t("daily.gaveUp")
      : t("challenge.unfinished");
    const whose = found ? `${formatName(t, found)}: ${score}.` : undefined;
    return page(ctx, t("challenge.title"), { code, entry, whose });
  },
  async POST(ctx) {
    const { state, params } = ctx;
    const { code } = await ownedGroup(state, CHALLENGE_CODES, params.code);
    await manageChallenge(
      state,
      code,
      readFields(EntryField, state.form).entry,
    );
    return respond(ctx, { json: { done: true }, redirect: `/c/${code}` });
  },
});

/** Asks the author to confirm the removal or the closing. */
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
