import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { StartGameItem } from "@/components/ui/mod.ts";
import { isQueueName, STRANGERS } from "@/features/online/queue.ts";
import { rulesFields, rulesName } from "@/server/games/rules_fields.ts";
import { wantsPage } from "@/server/http/accept.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { withFormError } from "@/server/http/form_error.ts";
import { tables } from "@/server/store/tables.ts";

const NOBODY_YET_MS = 20_000;
const HEARTBEAT_SECONDS = 5;
const MOST_POINTERS_READ = 500;

/**
 * Says how the search for a stranger stands, and offers another stranger after the
 * game.
 */
export function queuePanels(
  { state: { t } }: RouteContext,
  { view, now }: Screen,
): Panels | undefined {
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
  return {
    pageState: { refreshInSeconds: HEARTBEAT_SECONDS },
    placingTask: t(
      now - view.waitingSince! < NOBODY_YET_MS
        ? "queue.looking"
        : "queue.nobodyYet",
    ),
  };
}

/** Leads from the page of a search that the player has stopped to Play, which says so. */
export async function afterStopping(
  ctx: RouteContext,
  id: string,
): Promise<string | undefined> {
  const { services: { store }, player, t } = ctx.state;
  if (!wantsPage(ctx.req)) return undefined;
  const pointers = await store.list(tables.resumed(player), MOST_POINTERS_READ);
  return pointers.some((it) => it.value === id && isQueueName(it.id))
    ? withFormError(ctx, "/games", { problem: t("queue.stopped"), typed: "" })
    : undefined;
}
