import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import { Question } from "@/components/game/ending.tsx";
import { isUntouched, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import {
  Form,
  Icon,
  Link,
  MenuLink,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { hasWon } from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import {
  aimScore,
  findAims,
  mainLesson,
  waitsForAim,
} from "@/features/coach/mod.ts";
import { missionTitle } from "@/features/voyage/attempts.ts";
import { readMeter } from "@/features/voyage/meter.ts";
import { characterOf, MISSIONS, starsFor } from "@/features/voyage/missions.ts";
import { Stars } from "@/features/voyage/star_row.tsx";
import { missionOf, readRecord } from "@/features/voyage/stars.ts";
import MissionMeter from "@/islands/mission_meter.tsx";
import type { GameView } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { orRefusal, Refusal } from "@/server/refusal.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A mission's one new thing at its start, and its stars or a tip at its end. */
export async function voyagePanels(
  ctx: RouteContext,
  { view, isUpdate }: Screen,
): Promise<Panels | undefined> {
  const { t } = ctx.state;
  const number = missionOf(view.terms);
  if (!number) {
    return ctx.url.pathname === "/" && isUntouched(view)
      ? frontPagePanels(ctx.state)
      : undefined;
  }
  const about = t(`mission.${MISSIONS[number - 1].id}.about`);
  const isOpening = view.phase.is === "playing" && view.you.shots.length === 0;
  return {
    status: isOpening
      ? { headline: missionTitle(t, number), detail: about }
      : undefined,
    lead: !isUpdate && await meterOf(ctx.state, view, number),
    placingTask: about,
    again: { action: `/voyage/${number}` },
    more: (
      <Link href={`/voyage?mission=${number}`} class="item">
        {t("voyage.chart")}
      </Link>
    ),
    ...view.phase.is === "over" &&
      await endingPanels(ctx, view, number, !isUpdate),
  };
}

async function meterOf(
  state: RequestState,
  view: GameView,
  number: number,
): Promise<JSX.Element> {
  const { t } = state;
  const reading = await orRefusal(readMeter(state, view, number), ["busy"]);
  return (
    <MissionMeter
      url={`/games/${view.id}/meter`}
      initial={reading instanceof Refusal
        ? { shots: 0, score: 0, stars: 0 }
        : reading}
      scores={[0, ...MISSIONS[number - 1].aims.map(aimScore)]}
      names={[1, 2, 3].map((count) =>
        t("meter.name", { stars: t("voyage.stars", { count }) })
      )}
      invitation={t("meter.start")}
      unit={t("review.aim")}
      words={{
        likeliest: t("meter.likeliest"),
        close: t("meter.close"),
        fair: t("meter.fair"),
        "long-shot": t("meter.long-shot"),
        impossible: t("meter.impossible"),
      }}
      language={t.language}
    />
  );
}

/** Offers the next mission to somebody who has begun the voyage, and not finished it. */
async function frontPagePanels(
  { services, player, isNew, t }: RequestState,
): Promise<Panels | undefined> {
  const record = !isNew && await ifReadable(readRecord(services.store, player));
  const number = record ? record.stars.length + 1 : 1;
  if (number === 1 || number > MISSIONS.length) return undefined;
  return {
    offers: (
      <div
        id="next-mission"
        class="card [--face:28px] *:py-0 cramped:order-last"
      >
        <MenuLink
          href="/voyage"
          picture={<CrewFace level={characterOf(number)} />}
          title={t("voyage.continue")}
          about={t("voyage.mission", { number, total: MISSIONS.length })}
        />
      </div>
    ),
  };
}

async function endingPanels(
  { url, state, state: { t } }: RouteContext,
  view: GameView,
  number: number,
  isWholePage: boolean,
): Promise<Panels> {
  // A page without script gets no second answer, so it waits for its stars.
  const aims = await findAims(state, view.id!, isWholePage || waitsForAim(url));
  if (!hasWon(view)) {
    const lesson = aims && await mainLesson(state, view);
    const isUnlucky = aims?.[0] && starsFor(MISSIONS[number - 1], aims[0]) > 1;
    return {
      verdict: lesson
        ? t("voyage.tip", { tip: t(`lesson.${lesson}`) })
        : isUnlucky
        ? t("voyage.unlucky")
        : undefined,
      question: <TryAgain number={number} />,
    };
  }
  const mission = MISSIONS[number - 1];
  // Until the aim is known, no number of stars is shown.
  const count = aims && starsFor(mission, aims[0] ?? 0);
  const record = await ifReadable(
    readRecord(state.services.store, state.player),
  );
  const best = Math.max(count ?? 0, record?.stars[number - 1] ?? 0);
  const character = characterOf(number);
  // In a duel the opponent has the last word, in their own bubble.
  const words = isHunt(view.terms) &&
    t("reaction.said", {
      name: t(`level.${character}`),
      words: t(`says.${character}.after`),
    });
  return {
    verdict: t.sentences(
      count !== undefined && count < best
        ? t("voyage.best", { count: best })
        : words,
      count !== undefined && best < 3 &&
        t("voyage.nextStar", { aim: mission.aims[best - 1] }),
      count === 3 && t("voyage.allStars"),
    ),
    banner: count && (
      <span class="text-[2em]">
        <Stars count={count} isNew />
      </span>
    ),
    endingLead: (
      <p
        id="stars"
        class="order-first flex justify-center text-[clamp(2.5rem,7svh,4.5rem)]/none"
      >
        <Stars count={count} isNew />
      </p>
    ),
    question: (
      <div class="flex gap-2">
        <Form action={`/voyage/${number}`} class="flex">
          <Submit>{t("voyage.tryAgain")}</Submit>
        </Form>
        <Link
          href={number < MISSIONS.length
            ? `/voyage?mission=${number + 1}`
            : "/voyage"}
          class="button primary grow"
        >
          {t("voyage.sailOn")}
          <Icon name="next" />
        </Link>
      </div>
    ),
  };
}

function TryAgain({ number }: { number: number }): JSX.Element {
  const t = useTranslator();
  return (
    <Question action={`/voyage/${number}`} text={t("voyage.tryAgain")}>
      <Submit class="button primary min-w-[88px]" aria-describedby="again">
        {t("again.yes")}
      </Submit>
      <Link href="/voyage" class="button min-w-[60px]" aria-describedby="again">
        {t("again.no")}
      </Link>
    </Question>
  );
}
