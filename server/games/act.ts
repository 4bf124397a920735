import type { Command } from "../../engine/match/commands.ts";
import { decide } from "../../engine/match/decide.ts";
import type { Event } from "../../engine/match/events.ts";
import { evolve } from "../../engine/match/evolve.ts";
import { project } from "../../engine/match/project.ts";
import { seriesScore } from "../../engine/match/standing.ts";
import { otherSide, type Side } from "../../engine/match/terms.ts";
import { volleySize } from "../../engine/match/volley.ts";
import { confirmPlayer } from "../identity/sessions.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { appendEvents } from "../store/game_text.ts";
import type { Transaction } from "../store/transaction.ts";
import { allowNewGame } from "./allowance.ts";
import {
  findGame,
  type LoadedGame,
  noSuchGame,
  overdue,
  type SeatedGame,
  sideOf,
} from "./load.ts";
import { hasReceipt, receiptFor, withReceipt } from "./receipts.ts";
import { saveGame } from "./save.ts";
import { duelSetup, newGame, type Setup } from "./setup.ts";
import { oddsJob, replyJob } from "./solver_jobs.ts";

/** A game after an action, and whether that action is the one that made it. */
export interface Outcome extends SeatedGame {
  readonly created: boolean;
}

/**
 * A command; with `as`, only for that side. A player who has both sides says
 * which.
 */
export type SideCommand = Command & { as?: Side };

/**
 * The one way in which a game is written: load it, settle its clock, decide on
 * the player's commands, let the computer reply, and commit once. A refusal
 * stores nothing, and neither does a request whose key has been seen. With
 * `setup`, a game that does not exist yet is made first.
 */
export function act(
  visit: Visit,
  id: string,
  commands: readonly SideCommand[],
  setup?: (transaction: Transaction) => Setup | Promise<Setup>,
): Promise<Outcome> {
  const { services, player } = visit;
  const receipt = receiptFor(player, visit.key);
  return services.store.transact(id, async (transaction) => {
    const before = await findGame(services, id, transaction);
    const joiningSide = commands[0]?.type === "join" ? 1 : undefined;
    if (!before || joiningSide) await confirmPlayer(visit, transaction);
    if (!before && setup) await allowNewGame(visit);
    const start = before ??
      (setup && newGame(services, id, await setup(transaction)));
    const side = start && (sideOf(start.state, player) ?? joiningSide);
    if (!start || side === undefined) throw noSuchGame(visit);

    const { receipts } = start.stored;
    const repeatsTheStart = setup !== undefined && receipts.startsWith(receipt);
    const created = !before || repeatsTheStart;
    if (hasReceipt(receipts, receipt)) return { ...start, side, created };
    let game = withEvents(start, overdue(services, start));
    for (const command of commands) {
      if ((command.as ?? side) !== side) {
        throw new Refusal({ reason: "not_your_turn" });
      }
      game = await carryOut(visit, game, side, command);
    }
    if (!before) services.limits.countNewGame(visit.address);
    if (game !== before) {
      const stored = {
        ...game.stored,
        receipts: withReceipt(receipts, receipt),
      };
      await saveGame(visit, transaction, before, { ...game, stored });
      if (!start.state.rematch) {
        await startRematch(visit, transaction, game, side);
      }
    }
    return { ...game, side: sideOf(game.state, player) ?? side, created };
  });
}

/** The game after one command and the computer's replies to it. */
async function carryOut(
  visit: Visit,
  game: LoadedGame,
  side: Side,
  command: Command,
): Promise<LoadedGame> {
  const events = decide(game.state, side, command, visit.services.now());
  if (!Array.isArray(events)) throw new Refusal(events);
  if (events.length === 0) return game;
  const next = withEvents(game, [
    ...await fleetMoves(visit, game, events),
    ...events,
  ]);
  const { state } = next;
  const { phase, sides, terms } = state;
  const { workers } = visit.services;
  if (phase.is !== "playing") return next;
  // A game counts as assisted only if its hint can be given.
  if (command.type === "hint") {
    await workers.run(visit, oddsJob, terms.rules, sides[side].facts.shots);
  }

  const { seat } = sides[phase.turn];
  if (seat.kind !== "computer") return next;
  const { you, them } = project(state, phase.turn);
  const target = await workers.run(
    visit,
    replyJob,
    seat.level,
    terms.rules,
    you.shots,
    volleySize(terms, you.shots, them.shots),
  );
  return carryOut(visit, next, phase.turn, { type: "fire", target });
}

/**
 * A fleet that can move does so between the aiming of a shot and its answer.
 */
async function fleetMoves(
  visit: Visit,
  { kind, state }: LoadedGame,
  [event]: Event[],
): Promise<Event[]> {
  const layout = event.type === "fired" &&
    await kind.dodge?.(visit, state, event.cells[0]);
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
  visit: Visit,
  transaction: Transaction,
  { state, state: { rematch, terms, sides } }: LoadedGame,
  side: Side,
): Promise<void> {
  const { services } = visit;
  // In format 1, a rematch against the computer left no trace in the old game.
  if (!rematch || await findGame(services, rematch, transaction)) return;
  await allowNewGame(visit);
  services.limits.countNewGame(visit.address);
  const setup = await duelSetup(
    visit,
    { ...terms, first: otherSide(terms.first), series: seriesScore(state) },
    sides.map(({ seat }) => seat),
  );
  await saveGame(
    visit,
    transaction,
    null,
    newGame(services, rematch, { ...setup, absent: otherSide(side) }),
  );
}
