// The one way in which a game is written: load it, settle its clock, decide the
// command, let the computer reply, and commit all of that with each feature's
// own writes.

import type { Command } from "@/engine/match/commands.ts";
import { decide } from "@/engine/match/decide.ts";
import type { Event } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { project } from "@/engine/match/project.ts";
import { seriesScore } from "@/engine/match/standing.ts";
import type { GameState } from "@/engine/match/state.ts";
import { otherSide, type Side } from "@/engine/match/terms.ts";
import {
  findGame,
  type LoadedGame,
  noSuchGame,
  overdue,
  type SeatedGame,
  sideOf,
} from "@/server/games/load.ts";
import { allowNewGame } from "@/server/games/new_game_limits.ts";
import { saveGame } from "@/server/games/save.ts";
import { duelSetup, newGame, type Setup } from "@/server/games/setup.ts";
import { oddsJob, replyJob } from "@/server/games/solver_jobs.ts";
import {
  hashIdempotencyKey,
  hasKeyHash,
  withKeyHash,
} from "@/server/idempotency.ts";
import { confirmPlayer } from "@/server/identity/sessions.ts";
import { Refusal } from "@/server/refusal.ts";
import {
  type RequestContext,
  withNewIdempotencyKey,
} from "@/server/services.ts";
import { appendEvents } from "@/server/store/game_text.ts";
import { tables } from "@/server/store/tables.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** A game after an action, and whether that action created it. */
export interface Outcome extends SeatedGame {
  readonly created: boolean;
}

/** A command. With `as`, it is refused unless it is that side's move. */
export type SideCommand = (Command | FeatureCommand) & { as?: Side };

/**
 * A command that the engine does not know, for which a feature gives the
 * events.
 */
export interface FeatureCommand {
  type: "feature";
  decide(state: GameState): Event[];
}

/**
 * The one way in which a game is written: load it, settle its clock, decide on
 * the player's commands, let the computer reply, and commit once. A refusal
 * stores nothing, and neither does a request whose key has been seen. With
 * `setup`, a game that does not exist yet is made first.
 */
export function act(
  context: RequestContext,
  id: string,
  commands: readonly SideCommand[],
  setup?: (transaction: Transaction) => Setup | Promise<Setup>,
): Promise<Outcome> {
  const { services, player } = context;
  const keyHash = hashIdempotencyKey(player, context.idempotencyKey);
  // Whether a game may be made is read beside it, in case it is not there.
  const allowance = setup && allowNewGame(context);
  allowance?.catch(() => {});
  return services.store.transact(tables.game(id), async (transaction) => {
    const before = await findGame(services, id, transaction);
    const joiningSide = commands[0]?.type === "join" ? 1 : undefined;
    if (!before || joiningSide) await confirmPlayer(context, transaction);
    if (!before) await allowance;
    const start = before ??
      (setup && newGame(services, id, await setup(transaction)));
    const side = start && (sideOf(start.state, player) ?? joiningSide);
    if (!start || side === undefined) throw noSuchGame(context);

    const { receipts } = start.stored;
    const repeatsTheStart = setup !== undefined && receipts.startsWith(keyHash);
    const created = !before || repeatsTheStart;
    if (hasKeyHash(receipts, keyHash)) return { ...start, side, created };
    let game = withEvents(start, overdue(services, start));
    for (const command of commands) {
      if ((command.as ?? side) !== side) {
        throw new Refusal({ reason: "not_your_turn" });
      }
      game = await applyCommand(context, game, side, command);
    }
    if (!before) services.limits.countNewGame(context.address);
    if (game !== before) {
      const stored = {
        ...game.stored,
        receipts: withKeyHash(receipts, keyHash),
      };
      game = await saveGame(context, transaction, before, { ...game, stored });
      if (!start.state.rematch) {
        await startRematch(context, transaction, game, side);
      }
    }
    return { ...game, side: sideOf(game.state, player) ?? side, created };
  });
}

/** The game after one command and the computer's replies to it. */
async function applyCommand(
  context: RequestContext,
  game: LoadedGame,
  side: Side,
  command: SideCommand,
): Promise<LoadedGame> {
  const events = command.type === "feature"
    ? command.decide(game.state)
    : decide(game.state, side, command, context.services.now());
  if (!Array.isArray(events)) throw new Refusal(events);
  if (events.length === 0) return game;
  const next = withEvents(game, [
    ...await fleetMoves(context, game, events),
    ...events,
  ]);
  const { state } = next;
  const { phase, sides, terms } = state;
  const { workers } = context.services;
  if (phase.is !== "playing") return next;
  // Compute the hint before saving, so a failed one does not mark the game
  // assisted.
  if (command.type === "hint") {
    await workers.run(context, oddsJob, terms.rules, sides[side].facts.shots);
  }

  const { seat } = sides[phase.turn];
  if (seat.kind !== "computer") return next;
  const { you, them } = project(state, phase.turn);
  const turn = await workers.run(
    context,
    replyJob,
    seat.level,
    terms,
    you.shots,
    them.shots,
  );
  return applyCommand(context, next, phase.turn, { type: "fire", ...turn });
}

/** Lets a fleet that can move, the ghost's, do so before a shot is answered. */
async function fleetMoves(
  context: RequestContext,
  { kind, state }: LoadedGame,
  [event]: Event[],
): Promise<Event[]> {
  const layout = event.type === "fired" &&
    await kind.dodge?.(context, state, event.cells[0]);
  return layout ? [{ type: "arranged", side: 1, layout }] : [];
}

function withEvents(game: LoadedGame, events: Event[]): LoadedGame {
  if (events.length === 0) return game;
  const stored = {
    ...game.stored,
    events: appendEvents(game.stored.events, events),
  };
  return { ...game, stored, state: evolve(game.state, events) };
}

/** Makes the next game in the very commit in which both sides agree to it. */
async function startRematch(
  context: RequestContext,
  transaction: Transaction,
  { state, state: { rematch, terms, sides } }: LoadedGame,
  side: Side,
): Promise<void> {
  const { services } = context;
  // In format 1, a rematch against the computer left no trace in the old game.
  if (!rematch || await findGame(services, rematch, transaction)) return;
  await allowNewGame(context);
  services.limits.countNewGame(context.address);
  const setup = await duelSetup(
    context,
    { ...terms, first: otherSide(terms.first), series: seriesScore(state) },
    sides.map(({ seat }) => seat),
  );
  await saveGame(
    context,
    transaction,
    null,
    newGame(services, rematch, { ...setup, absent: otherSide(side) }),
  );
}

/**
 * Does `act` as a further step of a request, which must run even if the
 * request's idempotency key has been seen.
 */
export function actAlways(
  context: RequestContext,
  id: string,
  ...commands: SideCommand[]
): Promise<Outcome> {
  return act(withNewIdempotencyKey(context), id, commands);
}
