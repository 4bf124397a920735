import { gameName } from "@/components/names.ts";
import type { Reminder } from "@/server/feature.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { COMPUTER_DUEL } from "@/server/games/pointers.ts";
import { viewOf } from "@/server/games/view.ts";
import type { RequestState } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";

/**
 * A reminder of the player's latest duel with the computer, if it is under way.
 */
export async function unfinishedDuel(state: RequestState): Promise<Reminder[]> {
  const { services, player, t } = state;
  const id = await services.store.get(tables.resumed(player, COMPUTER_DUEL));
  const game = id && await ifReadable(findOwnGame(state, id));
  if (!game || game.state.phase.is === "over") return [];
  return [{
    href: `/games/${id}`,
    title: t("waits.duel"),
    about: gameName(t, viewOf(state, game)),
  }];
}
