import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import { FleetList } from "@/components/board/fleet_list.tsx";
import { Legend } from "@/components/board/legend.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import type { BoardData } from "@/components/board/squares.ts";
import { Link, Row, Section, TextPage } from "@/components/ui/mod.ts";
import { RULES, RULES_IDS } from "@/engine/rules.ts";
import { staticPage } from "@/handlers/respond.ts";
import type { PageProps } from "@/server/http/context.ts";

const EXAMPLE: BoardData = {
  rules: { ...RULES.classic, size: 5 },
  shots: [
    { cell: "A4", result: "miss" },
    { cell: "C2", result: "miss" },
    { cell: "E3", result: "sunk", ship: "cruiser", cells: ["E1", "E2", "E3"] },
    { cell: "C4", result: "hit" },
  ],
};
const TOPICS = [
  "placing",
  "characters",
  "hints",
  "ghost",
  "salvo",
  "weapons",
  "daily",
  "puzzles",
  "people",
  "rooms",
  "challenges",
  "keyboard",
  "proof",
] as const;

/** How to play. */
export const handler = staticPage("nav.help", "help.basics");

/** The rules in brief. */
export default function Help({ state: { t } }: PageProps): JSX.Element {
  return (
    <TextPage heading={t("nav.help")}>
      <p>{t("help.basics")}</p>
      <div class="mx-auto w-full max-w-64">
        <Board caption={t("help.example")} chart={EXAMPLE} />
      </div>
      <ShipDrawings rules={Object.values(RULES)} />
      {RULES_IDS.map((id) => (
        <Section heading={t(`rules.${id}`)}>
          <p>{t(`rules.${id}.about`)}</p>
          <FleetList
            heading={t("fleet.hidden")}
            rules={RULES[id]}
            fleet={RULES[id].fleet.map(() => ({ sunk: false }))}
          />
          <Legend rules={RULES[id]} />
        </Section>
      ))}
      {TOPICS.map((topic) => (
        <Section id={topic} heading={t(`help.${topic}`)}>
          <p>{t(`help.${topic}.text`)}</p>
        </Section>
      ))}
      <Section id="solitaire" heading={t("solitaire.title")}>
        <p>{t.sentences(t("solitaire.rules"), t("solitaire.taps"))}</p>
      </Section>
      <Row>
        <Link href="/" class="button primary">{t("nav.toBoard")}</Link>
        <Link href="/learn" class="button">{t("coach.learn")}</Link>
        <Link href="/odds" class="button">{t("odds.title")}</Link>
        <Link href="/teachers" class="button">{t("teachers.title")}</Link>
      </Row>
    </TextPage>
  );
}
