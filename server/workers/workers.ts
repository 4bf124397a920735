import type { Layout } from "../../engine/placement.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import type { Level } from "../../engine/solver/choose_shot.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import { RecentMap } from "../recent.ts";
import type { Analysis } from "../store/formats.ts";
import type { FinishedHunt } from "./jobs.ts";
import { WorkerQueue } from "./worker_queue.ts";

const MAX_KEPT_POSITIONS = 1000;
const MAX_KEPT_PICTURES = 50;

/** Whoever waits for an answer. Work is dropped once they have hung up. */
export interface Asker {
  hasHungUp(): boolean;
}

/**
 * The engine's solver, off the main thread. Replies, hints and reviews have a
 * worker each, so that none of them waits behind another kind.
 */
export class Solver {
  readonly #replies = new WorkerQueue({ capacity: 128, deadlineMs: 5000 });
  readonly #hints = new WorkerQueue({ capacity: 32, deadlineMs: 5000 });
  readonly #reviews = new WorkerQueue({ capacity: 16, deadlineMs: 20_000 });
  readonly #pictures = new RecentMap<string, Promise<Uint8Array>>(
    MAX_KEPT_PICTURES,
  );
  readonly #positions = new RecentMap<
    string,
    { odds: Promise<Odds>; askers: Asker[] }
  >(MAX_KEPT_POSITIONS);

  /** The computer's next turn. A move is wanted even if its player has gone. */
  chooseVolley(
    level: Level,
    rules: Rules,
    shots: readonly Shot[],
    count: number,
  ): Promise<string[]> {
    return this.#replies.run(
      () => true,
      "chooseVolley",
      level,
      rules,
      shots,
      count,
    );
  }

  /** A fleet for Admiral. */
  hideWell(rules: Rules): Promise<Layout> {
    return this.#replies.run(() => true, "hideWell", rules);
  }

  /** Where the ghost is when a shot lands on this cell. */
  dodge(rules: Rules, shots: readonly Shot[], cell: string): Promise<Layout> {
    return this.#replies.run(() => true, "dodge", rules, shots, cell);
  }

  /** The odds in a position. It is solved once, however many ask. */
  odds(
    asker: Asker,
    rules: Rules,
    shots: readonly Shot[],
    isHurried = false,
  ): Promise<Odds> {
    const position = JSON.stringify([rules, shots, isHurried]);
    const known = this.#positions.get(position);
    if (known) {
      // Once it is solved there are no askers, and none need be kept.
      if (known.askers.length > 0) known.askers.push(asker);
      return known.odds;
    }
    const askers = [asker];
    const isWanted = (): boolean => askers.some((it) => !it.hasHungUp());
    const odds = this.#hints.run(isWanted, "odds", rules, shots, isHurried);
    this.#positions.set(position, { odds, askers });
    odds.then(() => askers.length = 0, () => this.#positions.delete(position));
    return odds;
  }

  /** An SVG as a PNG. The same picture is drawn once, in the reviews' queue. */
  picture(svg: string): Promise<Uint8Array> {
    const png = this.#pictures.get(svg) ??
      this.#reviews.run(() => true, "picture", svg);
    this.#pictures.set(svg, png);
    png.catch(() => this.#pictures.delete(svg));
    return png;
  }

  /** The slow part of a review. */
  analyse(asker: Asker, hunt: FinishedHunt): Promise<Analysis> {
    return this.#reviews.run(() => !asker.hasHungUp(), "analyse", hunt);
  }

  /** Expert's mean on a fleet. */
  par(asker: Asker, rules: Rules, layout: Layout): Promise<number> {
    return this.#reviews.run(() => !asker.hasHungUp(), "par", rules, layout);
  }
}
