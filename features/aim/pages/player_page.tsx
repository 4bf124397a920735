import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, MenuLink } from "@/components/ui/mod.ts";
import { RULES } from "@/engine/rules.ts";
import { AimHeading, AimScale, comparison } from "@/features/aim/aim_scale.tsx";
import { readProgress } from "@/features/record/mod.ts";
import type { Translator } from "@/messages/translator.ts";
import type { RequestState } from "@/server/http/context.ts";

const GAMES_SHOWN = 10;
const FEWEST_FOR_TREND = 4;
// A smaller change than this is within the spread from game to game.
const NOTICEABLE = 0.02;

/** The aim of the player's last ten games, its trend, and the lesson to work on. */
export async function aimOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const { t } = state;
  const { aims, shipsCannotTouch, commonest } = await readProgress(state);
  if (aims.length === 0) return {};
  const latest = aims.slice(-GAMES_SHOWN);
  const aim = mean(latest);
  const rules = RULES[shipsCannotTouch ? "sea-battle" : "classic"];
  return {
    lead: (
      <section id="aim" class="card list" aria-label={t("review.aim")}>
        <div class="py-2 pr-5 pl-3">
          <AimHeading
            aim={aim}
            title={comparison(t, rules, aim)}
            about={t("aim.latest", { count: latest.length })}
          />
          <AimScale rules={rules} aim={aim} />
          {aims.length >= FEWEST_FOR_TREND && (
            <p class="mt-1 text-sm text-faint">{trendText(t, aims)}</p>
          )}
        </div>
        {commonest && (
          <MenuLink
            href={`/learn#${commonest}`}
            picture={<Icon name="hint" />}
            title={t(`lesson.${commonest}`)}
            about={t("aim.workOn")}
          />
        )}
      </section>
    ),
  };
}

/** Compares the later half of the games with the earlier half. */
function trendText(t: Translator, aims: number[]): string {
  const half = Math.floor(aims.length / 2);
  const [from, to] = [aims.slice(0, half), aims.slice(-half)].map(mean);
  if (Math.abs(to - from) < NOTICEABLE) return t("aim.trend.steady");
  return t(to > from ? "aim.trend.up" : "aim.trend.down", { from, to });
}

function mean(values: number[]): number {
  return values.reduce((sum, it) => sum + it) / values.length;
}
