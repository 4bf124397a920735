import type { PlayerData } from "../../server/feature.ts";
import { shownRating } from "./answering.ts";
import { chooseNext } from "./choosing.ts";
import { hasId, idsIn, withIds } from "./id_set.ts";
import { puzzleKeys, readSolver, saveSolver, type Solver } from "./storage.ts";

/** What becomes of a player's puzzles. */
export const puzzleData: PlayerData = {
  async export(visit): Promise<object> {
    const solver = await readSolver(visit);
    const solved = idsIn(solver.solved);
    const failed = idsIn(solver.seen).filter((id) => !hasId(solver.solved, id));
    const [rating, { history }] = [shownRating(solver), solver];
    return {
      puzzles: {
        rating,
        history,
        solved: solved.map(String),
        failed: failed.map(String),
      },
    };
  },

  merge: (visit, heir) =>
    visit.services.store.transact(
      `puzzles ${heir.player}`,
      async (transaction) => {
        const key = puzzleKeys.solver(visit.player);
        if (await transaction.get(key) === null) return;
        const solver = combined(
          await readSolver(heir, transaction),
          await readSolver(visit, transaction),
        );
        const next = hasId(solver.seen, solver.next)
          ? await chooseNext(heir, solver)
          : solver.next;
        saveSolver(transaction, heir.player, { ...solver, next });
        transaction.delete(key);
      },
    ),

  erase: ({ services, player }) =>
    services.store.transact(
      player,
      (it) => it.delete(puzzleKeys.solver(player)),
    ),
};

/**
 * The rating that rests on more puzzles stands, with its results where both
 * have one.
 */
function combined(...solvers: Solver[]): Solver {
  const [main, other] = solvers.sort((a, b) =>
    idsIn(b.seen).length - idsIn(a.seen).length
  );
  const isOnlyOthers = (id: number): boolean => !hasId(main.seen, id);
  const isUnderWay = (id: number): boolean =>
    main.attempts.some((it) => it.id === id);
  return {
    ...main,
    seen: withIds(main.seen, ...idsIn(other.seen)),
    solved: withIds(main.solved, ...idsIn(other.solved).filter(isOnlyOthers)),
    attempts: [
      ...main.attempts,
      ...other.attempts.filter(({ id }) => !isUnderWay(id)),
    ],
  };
}
