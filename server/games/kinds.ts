import * as v from "valibot";
import type { Command } from "@/engine/match/commands.ts";
import type { Policy } from "@/engine/match/policy.ts";
import type { View } from "@/engine/match/project.ts";
import type { GameState } from "@/engine/match/state.ts";
import type { Source } from "@/engine/match/terms.ts";
import type { Layout } from "@/engine/placement.ts";
import { USUAL_PAR } from "@/engine/solver/strength.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import type { Outcome } from "@/server/games/act.ts";
import type { LoadedGame, SeatedGame } from "@/server/games/load.ts";
import { rulesLabel } from "@/server/games/rules_fields.ts";
import type { GameRequest } from "@/server/games/start.ts";
import type { GameFacts, GameView } from "@/server/games/view.ts";
import type { StreamHooks } from "@/server/http/live.ts";
import type { RequestContext, Services } from "@/server/services.ts";
import { damaged } from "@/server/store/failures.ts";
import { check } from "@/server/store/format.ts";
import type { Transaction } from "@/server/store/transaction.ts";

/** A kind of game, such as the daily. A game's `source.kind` names its kind. */
export interface GameKind {
  id: string;
  /** The schema of its source, if that has more than a `kind`. */
  source?: v.GenericSchema;
  policy: Policy;
  title(t: Translator, view: View): string;
  /**
   * If `POST /games` starts this kind: the `opponent` or `hider` value that
   * asks for it, which `handlers/game_forms.ts` must allow, and the function to
   * call.
   */
  request?: {
    value: string;
    start(
      context: RequestContext,
      request: GameRequest,
      commands: Command[],
    ): Promise<Outcome>;
  };
  /** The page that shows its board before a game is stored, and starts one. */
  boardUrl?(source: Source): string;
  /** For a kind whose fleet many players hunt, once each: that fleet's name. */
  fleetName?(source: Source): string;
  /**
   * Whether others may still hunt this fleet, so that no link or challenge may
   * show it.
   */
  isStillHunted?(services: Services, source: Source): Promise<boolean>;
  /** Until when a hunt that is given up keeps its fleet hidden. */
  sealedUntil?(source: Source): number;
  /** How many single shots its aim needs, if not the usual number. */
  fewestJudgedShots?: number;
  /** Runs in the commit that stores the aim of the first side. */
  onJudged?(
    transaction: Transaction,
    game: LoadedGame,
    aim: number,
  ): Promise<void>;
  /**
   * Set if the player may have known the fleet, so that the score is no
   * personal best.
   */
  setsNoRecord?: boolean;
  /**
   * Undoes a finished attempt's score, when a merge brings in an earlier
   * attempt.
   */
  discount?(transaction: Transaction, attempt: LoadedGame): Promise<void>;
  /** For a fleet that moves: where it is when a shot lands on this cell. */
  dodge?(
    context: RequestContext,
    state: GameState,
    cell: string,
  ): Promise<Layout | undefined>;
  /** Facts that are slow to compute, and so are left out of lists of games. */
  computedFacts?(
    context: RequestContext,
    view: GameView,
  ): Promise<GameFacts | undefined>;
  /**
   * Runs when a player opens the game. It may move them into another game,
   * which it returns.
   */
  onOpen?(context: RequestContext, game: SeatedGame): Promise<SeatedGame>;
  /** What to do while a player's event stream for the game is open. */
  streamHooks?(context: RequestContext, game: SeatedGame): StreamHooks;

  /** The par of a finished hunt, if it has one of its own. */
  par?(context: RequestContext, view: GameView): Promise<number | undefined>;
}

/** The most restrictive policy, which each kind of game starts from. */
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
      ? t("game.against", { rules, name: formatName(t, seat) })
      : t("game.friend", { rules });
  },
};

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

/** The par to show for a game. Custom rules have none. */
export async function parOf(
  context: RequestContext,
  view: GameView,
): Promise<number | undefined> {
  return view.kind.par
    ? await view.kind.par(context, view)
    : USUAL_PAR[view.terms.rules.id];
}
