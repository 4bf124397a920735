// Judging a game takes a worker a while, so its last commit only notes that it is
// still to be judged. That happens straight afterwards; if the process is busy
// or stops, at the next scheduled run or when somebody asks for the aim.

import * as v from "valibot";
import type { LessonKind } from "@/engine/coach/faults.ts";
import type { View } from "@/engine/match/project.ts";
import type { Side } from "@/engine/match/terms.ts";
import {
  characterAims,
  type ComparedAim,
  scaleOf,
  whyUnjudged,
} from "@/features/coach/aim.ts";
import { judgeJob } from "@/features/coach/jobs.ts";
import {
  addReviews,
  type NotedReview,
  noteReview,
  readTotals,
  totalsTable,
  updateTotals,
} from "@/features/player/mod.ts";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import type { GameKind } from "@/server/games/kinds.ts";
import { findGame, type LoadedGame, playersIn } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { transactAs } from "@/server/identity/sessions.ts";
import { inBackground, orRefusal, Refusal } from "@/server/refusal.ts";
import {
  backgroundContext,
  type RequestContext,
  type Services,
} from "@/server/services.ts";
import { defineFormat, ifReadable, UNREADABLE } from "@/server/store/format.ts";
import { definePointerTable, defineTable } from "@/server/store/table.ts";
import { tables } from "@/server/store/tables.ts";
import { Transaction } from "@/server/store/transaction.ts";

const MOST_IN_ONE_RUN = 1000;

/** Notes that a game which has just ended is to be judged. Forgets the aims of one that is deleted. */
export async function noteUnjudged(
  context: RequestContext,
  transaction: Transaction,
  { game, hasEnded, lifetime }: Change,
): Promise<void> {
  if (playersIn(game.state).length === 0) {
    transaction.delete(aimTable(game.id));
    return transaction.delete(unjudgedTable(game.id));
  }
  const players = hasEnded ? judgedPlayers(game) : [];
  if (players.length === 0) return;
  transaction.set(unjudgedTable(game.id), game.id, lifetime);
  for (const { player } of players) {
    await noteReview(transaction, player, game, {
      kinds: [],
      isUnjudged: true,
    });
  }
  transaction.afterCommit(() =>
    inBackground(judgeInTurn(context.services, game.id, players[0].player))
  );
}

/** Judges the games that are still waiting for it. */
export async function judgeOverdue(services: Services): Promise<void> {
  for (
    const { id } of await services.store.list(unjudgedTable(), MOST_IN_ONE_RUN)
  ) {
    await orRefusal(judgeInTurn(services, id, "scheduled"), [
      "busy",
      ...UNREADABLE,
    ]);
  }
}

/** Judges the player's games that are still waiting, so that their record is whole. */
export async function judgeOwnGames(context: RequestContext): Promise<void> {
  const totals = await ifReadable(
    readTotals(context.services.store, context.player),
  );
  for (const { game, isUnjudged } of totals?.lessons ?? []) {
    if (isUnjudged) await ifReadable(findAims(context, game, true));
  }
  const old = totals?.lessons?.filter(({ aim, scale }) =>
    aim !== undefined && scale === undefined
  );
  if (old?.length) await upgradeReviews(context, old);
}

/** Earlier releases noted an aim without its scale, and also for a game that was given up. */
async function upgradeReviews(
  context: RequestContext,
  old: NotedReview[],
): Promise<void> {
  const { player, services } = context;
  const upgraded = await Promise.all(old.map(async (review) => {
    const game = await ifReadable(findGame(services, review.game));
    if (!game) return { ...review, scale: "" };
    const counts = judgedPlayers(game).some((it) => it.player === player);
    return {
      ...review,
      aim: counts ? review.aim : undefined,
      scale: scaleOf(game.kind, game.state.terms) ?? "",
    };
  }));
  await transactAs(
    context,
    tables.profile(player),
    (transaction) =>
      updateTotals(
        transaction,
        player,
        (totals) => addReviews(totals, upgraded),
      ),
  );
}

/** A finished game's aims. If they are not known yet, it starts to measure them, and with `waits` gives the result. */
export async function findAims(
  context: RequestContext,
  id: string,
  waits: boolean,
): Promise<Aims | undefined> {
  const stored = await ifReadable(context.services.store.get(aimTable(id)));
  if (stored) return stored.aims;
  const judging = judgeGame({ ...context, hasDisconnected: () => false }, id);
  if (!waits) return void inBackground(judging);
  const aims = await orRefusal(judging, ["busy"]);
  return aims instanceof Refusal ? undefined : aims;
}

/** Takes one game at a time, so that a crowd who finish together cannot fill the worker's queue. */
function judgeInTurn(
  services: Services,
  id: string,
  player: string,
): Promise<unknown> {
  const { store, shutdown } = services;
  return store.withLock(
    "judging",
    () =>
      shutdown.isStopping
        ? Promise.resolve(undefined)
        : shutdown.track(judgeGame(backgroundContext(services, player), id)),
  );
}

/** Works out both sides' aim, and stores it with all that follows from it in one commit. */
async function judgeGame(
  context: RequestContext,
  id: string,
): Promise<Aims | undefined> {
  const { services, services: { store, workers } } = context;
  const ended = await findGame(services, id);
  const judgements = await Promise.all(
    ended?.state.sides.map(({ facts }) =>
      whyUnjudged(ended.kind, ended.state, facts) ? null : workers.run(
        context,
        judgeJob,
        ended.state.terms.rules,
        facts.shots,
        facts.volleys,
      )
    ) ?? [],
  );
  const aims = judgements.map((it) => it && it.aim);
  const players = ended ? judgedPlayers(ended) : [];
  return store.transact(aimTable(id), async (transaction) => {
    // A page may be waiting for this commit, so its keys are read in one trip.
    await transaction.prefetch(
      tables.game(id),
      unjudgedTable(id),
      aimTable(id),
      ...players.map(({ player }) => totalsTable(player)),
    );
    // The game's players may have been merged or erased meanwhile.
    const game = await findGame(services, id, transaction);
    const isWaiting = await transaction.get(unjudgedTable(id)) !== null;
    if (isWaiting) transaction.delete(unjudgedTable(id));
    if (!game) return undefined;
    if (!isWaiting && await transaction.getRaw(aimTable(id))) return aims;
    transaction.set(aimTable(id), { aims });
    const scale = scaleOf(game.kind, game.state.terms) ?? "";
    for (const { side, player } of judgedPlayers(game)) {
      const { aim, lessons } = judgements[side]!;
      const kinds = lessons.map(({ kind }) => kind);
      await noteReview(transaction, player, game, { kinds, aim, scale });
    }
    if (aims[0] !== null) {
      await game.kind.onJudged?.(transaction, game, aims[0]);
    }
    return aims;
  });
}

/** The players into whose record a finished game's aim goes. */
function judgedPlayers(
  { kind, state }: LoadedGame,
): { side: Side; player: string }[] {
  const players = playersIn(state);
  // Two devices that were duelling may have become one player since.
  if (!state.policy.counts || players[0]?.player === players[1]?.player) {
    return [];
  }
  return players.filter(({ side }) =>
    !whyUnjudged(kind, state, state.sides[side].facts)
  );
}

/** One side's aim among a game's, with what it is compared with. Undefined if it has none. */
export function comparedAim(
  kind: GameKind,
  { terms, phase, policy, viewer, you, them }: View,
  aims: Aims,
): ComparedAim | undefined {
  // Earlier releases stored an aim for games that no longer get one.
  const [aim, theirs] = [you, them].map((it) =>
    whyUnjudged(kind, { terms, phase }, it)
      ? undefined
      : aims[it.side] ?? undefined
  );
  if (aim === undefined) return undefined;
  // The comparisons say "you", which suits neither a watcher nor a shared screen.
  if (viewer === "watcher" || policy.oneDevice) return { aim };
  return { aim, theirs, characters: characterAims([scaleOf(kind, terms)]) };
}

/** What the player of a finished game most needs to learn, if anything. */
export async function mainLesson(
  context: RequestContext,
  { terms, you }: View,
): Promise<LessonKind | undefined> {
  const judged = await orRefusal(
    context.services.workers.run(
      context,
      judgeJob,
      terms.rules,
      you.shots,
      you.volleys,
    ),
    ["busy"],
  );
  return judged instanceof Refusal ? undefined : judged.lessons[0]?.kind;
}

/** By game: each side's aim, or null if it has none. */
export const aimTable = defineTable(
  "aim *",
  GAME_DAYS * DAY,
  defineFormat(1, { aims: v.array(v.nullable(v.number())) }),
);

/** Each side's aim in one game. */
export type Aims = (number | null)[];

/** By game: present from its last commit until it has been judged. */
export const unjudgedTable = definePointerTable("unjudged *");
