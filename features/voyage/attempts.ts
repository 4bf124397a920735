import { isHunt } from "@/engine/match/turns.ts";
import { GHOST } from "@/features/play/mod.ts";
import { MISSIONS } from "@/features/voyage/missions.ts";
import {
  giveStars,
  missionOf,
  MissionSource,
  readVoyage,
} from "@/features/voyage/stars.ts";
import type { Translator } from "@/messages/translator.ts";
import { act, type Outcome } from "@/server/games/act.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { playersIn } from "@/server/games/load.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { type Change, keepPointers } from "@/server/games/pointers.ts";
import { duelSetup, type Setup, soloSetup } from "@/server/games/setup.ts";
import { hidingJob } from "@/server/games/solver_jobs.ts";
import { derivedId } from "@/server/ids.ts";
import { Refusal } from "@/server/refusal.ts";
import type { RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

export const MISSION: GameKind = {
  id: "mission",
  source: MissionSource,
  policy: STRICT,
  // Its board may be a usual one, but its score is not to be compared with a usual hunt's.
  setsNoRecord: true,
  // A quick win with a weapon earns its stars like any other.
  fewestJudgedShots: 1,
  onJudged: giveStars,
  title: (t, { terms }) => missionTitle(t, missionOf(terms)!),
  par: () => Promise.resolve(undefined),
};

/** A mission whose fleet moves. */
export const GHOST_MISSION: GameKind = {
  ...MISSION,
  id: "ghost-mission",
  dodge: GHOST.dodge,
};

export function missionTitle(t: Translator, number: number): string {
  return `${number} · ${t(`mission.${MISSIONS[number - 1].id}`)}`;
}

/** Starts a mission, or goes back to an unfinished attempt at it. */
export async function startMission(
  context: RequestContext,
  name: string,
): Promise<Outcome> {
  const standing = (await readVoyage(context)).find(({ number }) =>
    String(number) === name
  );
  if (!standing) {
    throw new Refusal({ reason: "not_found.mission", last: MISSIONS.length });
  }
  const { number, open } = standing;
  if (!open) throw new Refusal({ reason: "not_started.mission", number });

  const key = tables.resumed(context.player, `mission-${number}`);
  const latest = await context.services.store.get(key);
  // Each attempt's id follows from the one before, so two presses at once start one game.
  let id = latest ?? derivedId(context.player, "mission", name);
  while (true) {
    const game = await ifReadable(findOwnGame(context, id));
    if (game && game.state.phase.is !== "over") {
      return { ...game, created: false };
    }
    if (game === null && id !== latest) {
      return act(context, id, [], () => setupOf(context, number));
    }
    id = derivedId(context.player, "mission", id);
  }
}

async function setupOf(
  context: RequestContext,
  number: number,
): Promise<Setup> {
  const { rules, against, turns, weapons } = MISSIONS[number - 1];
  const source = {
    kind: against === "ghost" ? GHOST_MISSION.id : MISSION.id,
    number,
  };
  if (isHunt({ turns }) || !against || against === "ghost") {
    const layout = against === "admiral"
      ? await context.services.workers.run(context, hidingJob, rules)
      : undefined;
    return soloSetup(context.player, rules, source, layout);
  }
  return duelSetup(context, { rules, turns, weapons, first: 0, source }, [
    { kind: "player", id: context.player },
    { kind: "computer", level: against },
  ]);
}

/** Points each mission at its player's latest attempt. */
export function noteAttempt(transaction: Transaction, change: Change): void {
  const number = missionOf(change.game.state.terms);
  if (!number || change.before?.state.phase.is === "over") return;
  keepPointers(
    transaction,
    change,
    ({ state }) =>
      playersIn(state).map(({ player }) =>
        tables.resumed(player, `mission-${number}`)
      ),
  );
}
