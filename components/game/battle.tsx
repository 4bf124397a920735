import type { JSX } from "preact";
import { hasTurn } from "../../engine/match/standing.ts";
import { RULES_IDS } from "../../engine/rules.ts";
import { Board } from "../board/board.tsx";
import { FleetList } from "../board/fleet_list.tsx";
import { Legend } from "../board/legend.tsx";
import { ShotLog } from "../board/shot_log.tsx";
import { gameName } from "../names.ts";
import { Form } from "../ui/form.tsx";
import { Link } from "../ui/link.tsx";
import { Section } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { Controls } from "./controls.tsx";
import { DailySummary } from "./daily_summary.tsx";
import { Ending } from "./ending.tsx";
import { gameUrl, type ScreenProps } from "./screen.ts";
import { Waiting } from "./waiting.tsx";

/** A game in play or ended: the board to fire at first, then the rest. */
export function Battle({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view: { terms: { rules, turns }, phase, you, them }, daily } = screen;
  const isOver = phase.is === "over";
  const log = (
    <ShotLog heading={t("log.yours")} rules={rules} shots={you.shots} />
  );
  return (
    <div id="battle" class="grid gap-x-10 gap-y-6 md:grid-cols-[3fr_2fr]">
      <div class="flex min-w-0 flex-col gap-3">
        <TitleBar screen={screen} />
        {!isOver && (
          <a href="#target" class="not-focus:sr-only" data-if="no-script">
            {t("controls.skip")}
          </a>
        )}
        <TargetWaters screen={screen} />
        {isOver ? <Ending screen={screen} /> : <Controls screen={screen} />}
        <Waiting screen={screen} />
        <Legend rules={rules} />
        {turns !== "solo" && (
          <FleetList
            heading={t("fleet.theirs")}
            rules={rules}
            fleet={them.fleet}
          />
        )}
      </div>
      {turns === "solo"
        ? (
          <div class="flex min-w-0 flex-col gap-5">
            {daily && <DailySummary screen={screen} result={daily} />}
            <FleetList
              heading={t("fleet.hidden")}
              rules={rules}
              fleet={them.fleet}
            />
            {log}
          </div>
        )
        : (
          <>
            <Section heading={t("waters.yours")}>
              <Board
                caption={t("waters.yours")}
                chart={{ rules, shots: them.shots, fleet: you.fleet }}
              />
              <FleetList
                heading={t("fleet.yours")}
                rules={rules}
                fleet={you.fleet}
              />
            </Section>
            {log}
            <ShotLog
              heading={t("log.theirs")}
              rules={rules}
              shots={them.shots}
            />
          </>
        )}
    </div>
  );
}

function TitleBar({ screen: { view } }: ScreenProps): JSX.Element {
  const t = useWords();
  const { rules, turns, source } = view.terms;
  const hasTabs = turns === "solo" && source.kind === "casual";
  return (
    <div class="flex min-h-8 items-center justify-between gap-1">
      <h1
        class={hasTabs
          ? "sr-only"
          : "font-serif text-[1.0625rem]/tight font-bold"}
      >
        {gameName(t, view)}
      </h1>
      {hasTabs && (
        <nav
          aria-label={t("form.rules")}
          class="flex text-[.8125rem] whitespace-nowrap *:rounded-full *:px-1.5 *:py-1 *:no-underline *:aria-[current=page]:bg-ink *:aria-[current=page]:text-paper sm:text-sm sm:*:px-3"
        >
          {RULES_IDS.map((id) => (
            <Link href={`/?rules=${id}`} current={id === rules.id}>
              {t(`rules.${id}`)}
            </Link>
          ))}
        </nav>
      )}
      <p
        id="tally"
        class="text-right text-[.8125rem] leading-none font-semibold tabular-nums sm:text-base"
      >
        {t("count.guesses", { count: view.you.shots.length })}
      </p>
    </div>
  );
}

function TargetWaters({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view } = screen;
  const { terms: { rules, turns }, you: { shots }, them: { fleet }, hint } =
    view;
  const takesFocus = screen.typed === undefined && !screen.isUpdate;
  return (
    <Form
      id="fire"
      action={gameUrl(screen)}
      fields={screen.startFields}
      class={hasTurn(view) ? undefined : "idle"}
      updates
    >
      <Board
        caption={t(turns === "solo" ? "waters.hidden" : "waters.theirs")}
        chart={{ rules, shots, fleet, odds: hint }}
        field="target"
        closed={view.phase.is === "over"}
        autofocus={takesFocus ? hint?.cell ?? shots.at(-1)?.cell : undefined}
      />
    </Form>
  );
}
