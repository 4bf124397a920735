import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Form, Link, StartGameItem, Submit } from "@/components/ui/mod.ts";
import { readLadder } from "@/features/ladder/mod.ts";
import { STRANGERS } from "@/features/queue/kind.ts";
import { rulesFields, rulesName } from "@/server/games/rules_fields.ts";
import type { RouteContext } from "@/server/http/context.ts";

const NOBODY_YET_MS = 20_000;
const HEARTBEAT_SECONDS = 5;

/**
 * Offers something to do while the player waits, and another stranger after the
 * game.
 */
export async function queuePanels(
  { state, state: { t } }: RouteContext,
  { view, now }: Screen,
): Promise<Panels | undefined> {
  const { kind, terms: { rules, turns, clock }, phase, them } = view;
  if (kind !== STRANGERS) return undefined;
  const isWaiting = phase.is === "placing" && them.seat.kind === "open";

  if (phase.is === "over" && rulesName(rules) !== "little") {
    return {
      more: (
        <StartGameItem
          fields={{ opponent: "anyone", ...rulesFields(rules), turns, clock }}
        >
          {t("queue.another")}
        </StartGameItem>
      ),
    };
  }
  if (!isWaiting) return undefined;
  const { next: level } = await readLadder(state);
  return {
    pageState: { refreshInSeconds: HEARTBEAT_SECONDS },
    placingTask: t(
      now - view.waitingSince! < NOBODY_YET_MS
        ? "queue.looking"
        : "queue.nobodyYet",
    ),
    offers: (
      <div class="guarded flex flex-wrap items-center gap-1.5 *:grow">
        <b class="text-sm">{t("queue.meanwhile")}</b>
        <Submit form="offer">
          {t("quick.computer")}
        </Submit>
        <Link href="/puzzles" class="button">{t("nav.puzzles")}</Link>
      </div>
    ),
    forms: (
      <Form
        id="offer"
        action="/games"
        fields={{ opponent: level, ...rulesFields(rules), turns }}
      />
    ),
  };
}
