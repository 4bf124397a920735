import type { Layout } from "../../engine/placement.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import type { Level } from "../../engine/solver/choose_shot.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import type { Position } from "../../engine/solver/review.ts";
import { WorkerQueue } from "./worker_queue.ts";
import { RecentMap } from "../recent.ts";

/**
 * The engine's solver, off the main thread. Games in play have a worker of
 * their own, so that a queue of reviews never delays a hint or a reply.
 */
export class Solver {
  readonly #play = new WorkerQueue(128);
  readonly #hints = new RecentMap<string, Promise<Odds>>(1000);
  readonly #reviews = new WorkerQueue(16);

  /** The computer's next shot. */
  chooseShot(
    level: Level,
    rules: Rules,
    shots: readonly Shot[],
  ): Promise<string> {
    return this.#play.run("chooseShot", level, rules, shots);
  }

  /** The odds for a game in play. A position is solved once while it is shown. */
  hint(rules: Rules, shots: readonly Shot[]): Promise<Odds> {
    const position = JSON.stringify([rules, shots]);
    const odds = this.#hints.get(position) ??
      this.#play.run("odds", rules, shots);
    this.#hints.set(position, odds);
    odds.catch(() => this.#hints.delete(position));
    return odds;
  }

  /** The odds at one step of a review. */
  pastOdds(rules: Rules, shots: readonly Shot[]): Promise<Odds> {
    return this.#reviews.run("odds", rules, shots);
  }

  /** The position before each shot of a game. */
  analyse(rules: Rules, shots: readonly Shot[]): Promise<Position[]> {
    return this.#reviews.run("analyse", rules, shots);
  }

  /** The shots that expert needs on a fleet; the same for the same seed. */
  playExpert(rules: Rules, layout: Layout, seed: string): Promise<number> {
    return this.#reviews.run("playExpert", rules, layout, seed);
  }
}
