import type { Layout } from "../../engine/placement.ts";
import type { RulesId } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import type { Level } from "../../engine/solver/choose_shot.ts";
import type { Odds } from "../../engine/solver/odds.ts";
import type { Position } from "../../engine/solver/review.ts";
import { Lane } from "./lane.ts";

/**
 * The engine's solver, off the main thread. Games in play have a worker of
 * their own, so that a queue of reviews never delays a hint or a reply.
 */
export class Solver {
  readonly #play = new Lane(128);
  readonly #reviews = new Lane(16);

  /** The computer's next shot. */
  chooseShot(level: Level, rules: RulesId, shots: Shot[]): Promise<string> {
    return this.#play.run("chooseShot", level, rules, shots);
  }

  /** The odds for a game in play. */
  hint(rules: RulesId, shots: Shot[]): Promise<Odds> {
    return this.#play.run("odds", rules, shots);
  }

  /** The odds at one step of a review. */
  pastOdds(rules: RulesId, shots: Shot[]): Promise<Odds> {
    return this.#reviews.run("odds", rules, shots);
  }

  /** The position before each shot of a game. */
  analyse(rules: RulesId, shots: Shot[]): Promise<Position[]> {
    return this.#reviews.run("analyse", rules, shots);
  }

  /** The shots that expert needs on a fleet; the same for the same seed. */
  playExpert(rules: RulesId, layout: Layout, seed: string): Promise<number> {
    return this.#reviews.run("playExpert", rules, layout, seed);
  }
}
