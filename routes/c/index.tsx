import type { JSX } from "preact";
import {
  CodeField,
  Link,
  Problem,
  Row,
  Section,
  Submit,
  TextPage,
} from "@/components/ui/mod.ts";
import { CHALLENGE_CODES } from "@/features/groups/challenges/store.ts";
import { challengeAt } from "@/features/groups/challenges/view.ts";
import { listedCodes, pathForCode } from "@/features/groups/codes.ts";
import { ROOM_CODES, roomPath } from "@/features/groups/rooms/store.ts";
import { page, respond } from "@/handlers/respond.ts";
import { methods, type PageProps, seeOther } from "@/server/http/context.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";

interface Data {
  codes: string[];
  rooms: string[];
  typed?: string;
  problem?: string;
}

/**
 * Opens a room or a challenge by its typed code, and lists the player's own.
 */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const typed = ctx.url.searchParams.get("code") ?? undefined;
    const path = typed && await pathForCode(state, typed);
    if (path) return seeOther(path);
    // Looking it up as a challenge counts the wrong guess, and words the
    // refusal.
    const refusal = typed &&
      await orRefusal(challengeAt(state, typed), ["not_found"]);
    const problem = refusal instanceof Refusal
      ? refusal.translate(t)
      : undefined;
    const [codes, rooms] = await Promise.all([
      listedCodes(state, CHALLENGE_CODES),
      listedCodes(state, ROOM_CODES),
    ]);
    return respond(ctx, {
      json: {
        challenges: codes.map((code) => `/c/${code}`),
        rooms: rooms.map((code) => roomPath({ code })),
      },
      html: () =>
        page(ctx, t("challenge.titles"), { codes, rooms, typed, problem }),
    });
  },
});

/** The field for a code, and the player's own rooms and challenges. */
export default function Challenges(
  { data: { codes, rooms, typed, problem }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <TextPage heading={t("challenge.titles")}>
      <Problem>{problem}</Problem>
      <form action="/c" class="flex flex-wrap items-end gap-2">
        <CodeField label={t("challenge.code")} value={typed} />
        <Submit>{t("challenge.open")}</Submit>
      </form>
      <Codes heading={t("room.yours")} codes={rooms} />

      <Codes heading={t("challenge.yours")} codes={codes} />
    </TextPage>
  );
}

function Codes(
  { heading, codes }: { heading: string; codes: string[] },
): JSX.Element | null {
  if (codes.length === 0) return null;
  return (
    <Section heading={heading}>
      <Row>
        {codes.map((code) => (
          <Link href={`/c/${code}`} class="button">{code}</Link>
        ))}
      </Row>
    </Section>
  );
}
