import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { Form, Link, StartGameItem, Submit } from "@/components/ui/mod.ts";
import { readLadder } from "@/features/ladder/mod.ts";
import { STRANGERS } from "@/features/queue/kind.ts";
import { isQueueName } from "@/features/queue/store.ts";
import { rulesFields, rulesName } from "@/server/games/rules_fields.ts";
import { wantsPage } from "@/server/http/accept.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { withFormError } from "@/server/http/form_error.ts";
import { tables } from "@/server/store/tables.ts";

const NOBODY_YET_MS = 20_000;
const HEARTBEAT_SECONDS = 5;
const MOST_POINTERS_READ = 500;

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
