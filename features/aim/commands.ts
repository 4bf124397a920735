import type { LessonKind } from "@/engine/coach/faults.ts";
import type { View } from "@/engine/match/project.ts";
import { judgeJob } from "@/features/aim/jobs.ts";
import { isJudgeable } from "@/features/aim/scale.ts";
import { type Aims, aimTable } from "@/features/aim/store.ts";
import { noteLessons } from "@/features/record/mod.ts";
import { findGame, playersIn } from "@/server/games/load.ts";
import { inBackground, orRefusal, Refusal } from "@/server/refusal.ts";
import { backgroundContext, type RequestContext } from "@/server/services.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A finished game's aims. If they are not known yet, it starts to measure them, and with `waits` gives the result. */
export async function findAims(
  context: RequestContext,
  id: string,
  waits: boolean,
): Promise<Aims | undefined> {
  const stored = await ifReadable(context.services.store.get(aimTable(id)));
  if (stored) return stored.aims;
  const measuring = measureAims(
    { ...context, hasDisconnected: () => false },
    id,
  );
  if (!waits) return void inBackground(measuring);
  const aims = await orRefusal(measuring, ["busy"]);
  return aims instanceof Refusal ? undefined : aims;
}

/** Works out both sides' aim in a finished game, stores it, and adds it to its players' records. */
async function measureAims(
  context: RequestContext,
  id: string,
): Promise<Aims | undefined> {
  const { services, services: { store, workers } } = context;
  const game = await findGame(services, id);
  if (!game) return undefined;
  const { terms: { rules }, policy, sides } = game.state;
  const judgements = await Promise.all(
    sides.map(({ facts: { shots, volleys } }) =>
      isJudgeable(shots)
        ? workers.run(context, judgeJob, rules, shots, volleys)
        : null
    ),
  );
  for (const { side, player } of policy.counts ? playersIn(game.state) : []) {
    const judgement = judgements[side];
    if (!judgement) continue;
    // Hints would flatter the player's trend.
    const aim = sides[side].facts.hintedAt === undefined
      ? judgement.aim
      : undefined;
    await noteLessons(
      backgroundContext(services, player),
      game,
      judgement.lessons,
      aim,
    );
  }
  const aims = judgements.map((it) => it && it.aim);
  await store.transact(aimTable(id), async (transaction) => {
    const isKept = await findGame(services, id, transaction);
    if (isKept && !await transaction.get(aimTable(id))) {
      transaction.set(aimTable(id), { aims });
    }
  });
  return aims;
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
