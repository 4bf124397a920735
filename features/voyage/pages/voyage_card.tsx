import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import { Link, useTranslator } from "@/components/ui/mod.ts";
import { characterOf, MISSIONS } from "@/features/voyage/missions.ts";
import {
  type MissionStanding,
  nextMission,
  totalStars,
} from "@/features/voyage/queries.ts";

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
      class="waters grid grid-cols-1 gap-3 rounded-2xl p-3 [--face:52px]"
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
      <Link href="/voyage" class="button primary min-h-12">
        {t(count > 0 ? "voyage.sailOn" : "voyage.setSail")}
      </Link>
    </section>
  );
}
