import { otherSide } from "../../engine/match.ts";
import { derivedId, randomId } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { refuseUnlessOver } from "./moves.ts";
import type { SeatedGame } from "./replay.ts";
import { changeGame, ownGame, saveGame } from "./saved_games.ts";
import {
  duelSetup,
  newGame,
  type Opened,
  openGame,
  type Setup,
} from "./start.ts";

/**
 * Says yes to another duel. The computer agrees at once; with a friend this
 * is an offer, and the game returned is the old one until both have agreed.
 */
export async function askForRematch(visit: Visit, id: string): Promise<Opened> {
  const old = await ownGame(visit, id);
  if (!old.record.duel) {
    throw new Refusal("no_rematch", "A solo game has no rematch.");
  }
  refuseUnlessOver(old, "A rematch");
  if (old.record.duel.opponent !== "friend") {
    const nextId = derivedId(visit.visitor, "rematch", id);
    return openGame(visit, nextId, () => rematchSetup(old));
  }

  let created = false;
  const game = await changeGame(visit, id, async (game, transaction) => {
    const { seats, duel } = game.record;
    const other = seats[otherSide(game.side)];
    created = false;
    if (duel!.rematch) return;
    if (!other.visitor || other.after === "left") {
      throw new Refusal("no_rematch", "Your friend has left this game.");
    }
    seats[game.side].after = "rematch";
    if (other.after !== "rematch") return;
    const next = newGame(visit, randomId(), rematchSetup(game));
    await saveGame(visit.services, transaction, next, { newlySeated: true });
    duel!.rematch = next.id;
    created = true;
  });
  const nextId = game.record.duel!.rematch;
  return { game: nextId ? await ownGame(visit, nextId) : game, created };
}

/** Says no to another game, which a friend is told of. */
export function leaveGame(visit: Visit, id: string): Promise<SeatedGame> {
  return changeGame(visit, id, (game) => {
    refuseUnlessOver(game, "Leaving");
    game.record.seats[game.side].after = "left";
  });
}

function rematchSetup({ record: { rules, duel, seats } }: SeatedGame): Setup {
  const { opponent, turns, first } = duel!;
  const terms = { opponent, turns, first: otherSide(first) };
  return duelSetup(rules, terms, seats[0].visitor!, seats[1].visitor);
}
