import type { JSX } from "preact";
import { Hull } from "@/components/board/hull.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { CrewFace } from "@/components/faces.tsx";
import {
  Form,
  Icon,
  Link,
  Problem,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { RULES } from "@/engine/rules.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { missionTitle } from "@/features/voyage/attempts.ts";
import { Chart } from "@/features/voyage/chart.tsx";
import {
  characterOf,
  MISSIONS,
  MISSIONS_PER_CHARACTER,
} from "@/features/voyage/missions.ts";
import {
  type MissionStanding,
  nextMission,
  totalStars,
} from "@/features/voyage/stars.ts";

/** What the voyage's page shows. Without `chosen`, a finished voyage shows its finale. */
export interface VoyageScreen {
  missions: MissionStanding[];
  chosen?: number;
  problem?: string;
}

/** The chart, and under it the chosen mission. */
export function VoyagePage(
  { data: { missions, chosen, problem } }: { data: VoyageScreen },
): JSX.Element {
  const t = useTranslator();
  const { number, stars } = chosen && missions[chosen - 1].open
    ? missions[chosen - 1]
    : nextMission(missions);
  const isFinale = !chosen && missions.every(({ stars }) => stars > 0);
  return (
    <div class="mx-auto flex min-h-[min(100svh-3.25rem,50rem)] max-w-3xl flex-col gap-2 pb-2 short:flex-row short:gap-6 short:*:flex-1 vast:min-h-[calc(100svh-3.25rem)] vast:w-full vast:max-w-none">
      <h1 class="sr-only">{t("voyage.title")}</h1>
      <Chart missions={missions} chosen={isFinale ? 0 : number} />
      <div class="flex min-w-0 flex-col justify-center gap-2 vast:flex-row vast:items-center vast:gap-6 vast:*:flex-1 vast:*:empty:hidden">
        <Problem>{problem}</Problem>
        {isFinale
          ? <Finale missions={missions} />
          : <Briefing number={number} stars={stars} />}
      </div>
    </div>
  );
}

function Briefing(
  { number, stars }: Omit<MissionStanding, "open">,
): JSX.Element {
  const t = useTranslator();
  const { id, newWeapon, aims } = MISSIONS[number - 1];
  const character = characterOf(number);
  const line = (["before", "between", "dare"] as const)[
    (number - 1) % MISSIONS_PER_CHARACTER
  ];
  return (
    <>
      <p class="flex items-center gap-2">
        <CrewFace level={character} />
        <span class="card min-w-0 rounded-bl-none px-2.5 py-1.5 text-detail/tight">
          {t("reaction.said", {
            name: t(`level.${character}`),
            words: t(`says.${character}.${line}`),
          })}
        </span>
      </p>
      {newWeapon && (
        <p class="flex items-center gap-2 overflow-hidden rounded-xl bg-gold px-3 py-1.5 font-bold text-on-gold">
          <span class="arrives *:size-[32px]">
            <Icon name={newWeapon} />
          </span>
          {t("voyage.newWeapon", { weapon: t(`weapon.${newWeapon}`) })}
        </p>
      )}
      <Form
        action={`/voyage/${number}`}
        class="flex flex-wrap items-center gap-x-3 gap-y-2"
      >
        <div class="min-w-0 grow basis-36">
          <h2 class="text-lg/tight font-bold">{missionTitle(t, number)}</h2>
          <p class="text-detail/tight text-faint">
            {t.sentences(
              t(`mission.${id}.about`),
              stars > 0 && stars < 3 &&
                t("voyage.nextStar", { aim: aims[stars - 1] }),
            )}
          </p>
        </div>
        <Submit
          id="start"
          class="button primary min-h-12 min-w-24 short:grow vast:min-w-40"
        >
          {t("voyage.play")}
        </Submit>
      </Form>
    </>
  );
}

function Finale({ missions }: { missions: MissionStanding[] }): JSX.Element {
  const t = useTranslator();
  const [count, total] = [totalStars(missions), 3 * missions.length];
  return (
    <section
      id="finale"
      class="waters rays relative isolate grid grid-cols-1 gap-2 overflow-hidden rounded-2xl p-4 text-center"
    >
      <p class="flex flex-wrap justify-center gap-1.5 [--face:44px]">
        {LEVELS.map((level, at) => (
          <span class={`earned a${at}`}>
            <CrewFace level={level} />
          </span>
        ))}
      </p>
      <h2 class="text-headline/tight font-black text-gold">
        {t("voyage.finished")}
      </h2>
      <p class="text-sm/tight">
        {t.sentences(t("voyage.salute"), t("voyage.starsOf", { count, total }))}
      </p>
      {count < total
        ? (
          <Link
            href={`/voyage?mission=${nextMission(missions).number}`}
            class="button primary"
          >
            {t("voyage.moreStars")}
          </Link>
        )
        : (
          <Link href="/games?with=friend" class="button primary">
            {t("form.friend.heading")}
          </Link>
        )}
    </section>
  );
}

/** The main card of the Play page. */
export function VoyageCard(
  { missions }: { missions: MissionStanding[] },
): JSX.Element {
  const t = useTranslator();
  const { number } = nextMission(missions);
  const count = totalStars(missions);
  const isFinished = missions.every(({ stars }) => stars > 0);
  return (
    <section
      id="voyage"
      class="waters grid grid-cols-1 gap-3 rounded-2xl p-3 [--face:52px] wide:grid-rows-[auto_1fr_auto] wide:p-5"
    >
      <div class="flex flex-wrap items-center gap-x-3">
        <CrewFace level={characterOf(number)} />
        <div class="min-w-0 grow basis-24">
          <h2 class="text-lg/tight font-bold">{t("voyage.title")}</h2>
          <p class="text-detail/tight">
            {isFinished
              ? t("voyage.finished")
              : `${t("voyage.mission", { number, total: missions.length })} · ${
                t(`mission.${MISSIONS[number - 1].id}`)
              }`}
          </p>
        </div>
        {count > 0 && (
          <b role="img" aria-label={t("voyage.stars", { count })}>
            <span class="text-gold">★</span> {count}
          </b>
        )}
      </div>
      <div class="hidden place-content-center text-[min(8vw,7rem)] wide:grid">
        <ShipDrawings rules={[RULES.classic]} />
        <Hull rules={RULES.classic} index={2} />
      </div>
      <Link href="/voyage" class="button primary min-h-12">
        {t(count > 0 ? "voyage.sailOn" : "voyage.setSail")}
      </Link>
    </section>
  );
}
