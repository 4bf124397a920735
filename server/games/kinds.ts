import * as v from "valibot";
import type { Command } from "../../engine/match/commands.ts";
import type { Policy } from "../../engine/match/policy.ts";
import type { View } from "../../engine/match/project.ts";
import type { GameState } from "../../engine/match/state.ts";
import type { Source } from "../../engine/match/terms.ts";
import type { Layout } from "../../engine/placement.ts";
import { USUAL_PAR } from "../../engine/solver/strength.ts";
import { personaName } from "../../messages/aliases.ts";
import type { Words } from "../../messages/words.ts";
import type { Services, Visit } from "../services.ts";
import { damaged } from "../store/failures.ts";
import { check } from "../store/format.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Outcome } from "./act.ts";
import type { LoadedGame } from "./load.ts";
import { rulesLabel } from "./rules_fields.ts";
import type { GameRequest } from "./start.ts";
import type { GameFacts, GameView } from "./view.ts";

/** A kind of game. All of it follows from the stored `source.kind`. */
export interface GameKind {
  id: string;
  /** The schema of its source, if that has more than a `kind`. */
  source?: v.GenericSchema;
  policy: Policy;
  title(t: Words, view: View): string;
  /**
   * For a kind that `POST /games` starts: its `opponent` or `hider`, which
   * `handlers/game_forms.ts` must allow, and how.
   */
  request?: {
    value: string;
    start(
      visit: Visit,
      request: GameRequest,
      commands: Command[],
    ): Promise<Outcome>;
  };
  /** The page that shows its board before a game is stored, and starts one. */
  boardUrl?(source: Source): string;
  /** Names the fleet, where many players hunt the same one, once each. */
  fleetName?(source: Source): string;
  /**
   * Takes back what a finished attempt has earned, when an earlier one of its
   * player's turns up.
   */
  discount?(transaction: Transaction, attempt: LoadedGame): Promise<void>;
  /** For a fleet that moves: where it is when a shot lands on this cell. */
  dodge?(
    visit: Visit,
    state: GameState,
    cell: string,
  ): Promise<Layout | undefined>;
  /** Facts that take work, and so are added only to the game that is shown. */
  slowFacts?(visit: Visit, view: GameView): Promise<GameFacts | undefined>;
  /** The par of a finished hunt, if it has one of its own. */
  par?(visit: Visit, view: GameView): Promise<number | undefined>;
}

/** The policy that kinds start from. It gives the least away. */
export const STRICT: Policy = {
  hints: false,
  counts: true,
  names: "generated",
  remote: false,
  oneDevice: false,
};

/** The core's own kind: a hunt, or a duel with the computer or a friend. */
export const CASUAL: GameKind = {
  id: "casual",
  policy: { ...STRICT, hints: true, names: "chosen", remote: true },
  title(t, { terms, them: { seat } }): string {
    const rules = rulesLabel(terms.rules);
    if (seat.kind === "hider") return t("game.solo", { rules });
    if (seat.kind === "computer") {
      return t("game.against", { rules, name: t(`level.${seat.level}`) });
    }
    return seat.kind === "player"
      ? t("game.against", { rules, name: personaName(t, seat) })
      : t("game.friend", { rules });
  },
};

/** Every kind of game that this site has. */
export function allKinds({ features }: Services): GameKind[] {
  return [CASUAL, ...features.flatMap(({ kinds = [] }) => kinds)];
}

/** The kind of a game with this source. Refuses one that does not fit any. */
export function kindOf(services: Services, source: Source): GameKind {
  const kind = allKinds(services).find(({ id }) => id === source.kind);
  if (!kind) throw damaged("invalid field: terms.source.kind");
  if (kind.source) check(kind.source, source);
  return kind;
}

/** The one par of a game, on every screen. Under custom rules there is none. */
export async function parOf(
  visit: Visit,
  view: GameView,
): Promise<number | undefined> {
  return view.kind.par
    ? await view.kind.par(visit, view)
    : USUAL_PAR[view.terms.rules.id];
}
