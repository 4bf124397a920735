import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, MenuLink } from "@/components/ui/mod.ts";
import { AimHeading, AimScale } from "@/features/aim/aim_scale.tsx";
import { judgeOwnGames } from "@/features/aim/commands.ts";
import {
  aimFigure,
  aimVerdict,
  characterAims,
  mean,
} from "@/features/aim/scale.ts";
import { type GameAim, readProgress } from "@/features/record/mod.ts";
import type { Translator } from "@/messages/translator.ts";
import type { RequestState } from "@/server/http/context.ts";

const GAMES_SHOWN = 10;
const FEWEST_FOR_TREND = 3;
// The standard deviation of one player's aim from game to game.
const SPREAD = 0.06;

/** The aim of the player's last ten games, its trend, and the lesson to work on. */
export async function aimOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const { t } = state;
  await judgeOwnGames(state);
  const { aims, commonest } = await readProgress(state);
  if (aims.length === 0) return {};
  const latest = aims.slice(-GAMES_SHOWN);
  const aim = mean(latest.map((it) => it.aim));
  const characters = characterAims(latest.map(({ scale }) => scale));
  return {
    gameNotes: Object.fromEntries(
      aims.map((
        it,
      ) => [it.game, t("aim.inList", { aim: aimFigure(t, it.aim) })]),
    ),
    lead: (
      <section id="aim" class="card list" aria-label={t("review.aim")}>
        <div class="py-2 pr-5 pl-3">
          <AimHeading
            aim={aim}
            title={aimVerdict(t, { aim, characters })}
            about={t("aim.latest", { count: latest.length })}
          />
          <AimScale characters={characters} aim={aim} />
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

/**
 * Compares the later half of the games with the earlier half. A change counts if
 * it is over one standard error, and not merely due to rules that are kinder to
 * everybody's aim.
 */
function trendText(t: Translator, games: GameAim[]): string {
  const half = Math.floor(games.length / 2);
  const halves = [games.slice(0, half), games.slice(-half)];
  const [from, to] = halves.map((it) => mean(it.map(({ aim }) => aim)));
  const [parFrom, parTo] = halves.map((it) =>
    characterAims(it.map(({ scale }) => scale))?.medium
  );
  const dueToRules = parFrom && parTo ? parTo - parFrom : 0;
  const changes = [to - from, to - from - dueToRules];
  const error = SPREAD * Math.sqrt(2 / half);
  const figures = { from: aimFigure(t, from), to: aimFigure(t, to) };
  if (changes.every((it) => it > error)) return t("aim.trend.up", figures);
  if (changes.every((it) => it < -error)) return t("aim.trend.down", figures);
  return t("aim.trend.steady");
}
