import type { JSX } from "preact";
import { Form } from "../../components/ui/form.tsx";
import { Link } from "../../components/ui/link.tsx";
import { Sheet } from "../../components/ui/sheet.tsx";
import { Note, Problem, Row, Section } from "../../components/ui/text.tsx";
import { RULES_IDS } from "../../engine/rules.ts";
import { ownCodes } from "../../features/challenges/owning.ts";
import { CodeForm } from "../../features/challenges/pages/code_form.tsx";
import { challengeAt } from "../../features/challenges/taking.ts";
import { roomPath, roomPathFor } from "../../features/rooms/finding.ts";
import { enteredCodes } from "../../features/rooms/storage.ts";
import { page } from "../../handlers/page.ts";
import {
  methods,
  type PageProps,
  seeOther,
} from "../../server/http/context.ts";
import { orRefusal, Refusal } from "../../server/refusal.ts";

interface Data {
  codes: string[];
  rooms: string[];
  typed?: string;
  problem?: string;
}

/** Opens a room or a challenge by its typed code, and lists the player's own. */
export const handler = methods<Data>({
  async GET(ctx) {
    const { state, state: { t } } = ctx;
    const typed = ctx.url.searchParams.get("code") ?? undefined;
    const room = typed && await roomPathFor(state, typed);
    if (room) return seeOther(room);
    const found = typed
      ? await orRefusal(challengeAt(state, typed), ["not_found"])
      : undefined;
    if (found && !(found instanceof Refusal)) {
      return seeOther(`/c/${found.code}`);
    }
    const [codes, rooms] = await Promise.all([
      ownCodes(state),
      enteredCodes(state),
    ]);
    return page(ctx, t("challenge.titles"), {
      codes,
      rooms,
      typed,
      problem: found?.inWords(t),
    }, {
      challenges: codes.map((it) => `/c/${it}`),
      rooms: rooms.map((code) => roomPath({ code })),
    });
  },
});

/** The code's field, and the way to set a fleet of one's own. */
export default function Challenges(
  { data: { codes, rooms, typed, problem }, state: { t } }: PageProps<Data>,
): JSX.Element {
  return (
    <Sheet heading={t("challenge.titles")}>
      <Problem>{problem}</Problem>
      <CodeForm typed={typed} />
      <Codes heading={t("room.yours")} codes={rooms} />
      <Section heading={t("challenge.sink")}>
        <Note>{t("challenge.draftAbout")}</Note>
        <Form
          action="/games"
          fields={{ opponent: "challengers" }}
          class="flex flex-wrap gap-2 *:grow"
        >
          {RULES_IDS.map((id) => (
            <button type="submit" name="rules" value={id} class="button">
              {t(`rules.${id}`)}
            </button>
          ))}
          <Link
            href="/games?rules=custom&opponent=challengers#custom"
            class="button"
          >
            {t("rules.custom")}
          </Link>
        </Form>
      </Section>
      <Codes heading={t("challenge.yours")} codes={codes} />
    </Sheet>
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
