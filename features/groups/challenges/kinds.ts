import * as v from "valibot";
import type { Terms } from "@/engine/match/terms.ts";
import type { CommonFleet } from "@/server/games/attempts.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { rulesLabel } from "@/server/games/rules_fields.ts";
import { duelSetup } from "@/server/games/setup.ts";
import { duelTerms, startFrom } from "@/server/games/start.ts";

const AttemptSource = v.looseObject({ kind: v.string(), code: v.string() });

/** A player's one attempt at a challenge's fleet. */
export const ATTEMPT: GameKind = {
  id: "challenge",
  source: AttemptSource,
  policy: { ...STRICT, names: "chosen" },
  setsNoRecord: true,
  title: (t, { terms }) => t("game.challenge", { code: attemptedCode(terms)! }),
  fleetName: ({ code }: v.InferOutput<typeof AttemptSource>) => code,
};

/** A game that exists only to place a fleet, which then becomes a challenge. */
export const DRAFT: GameKind = {
  id: "draft",
  policy: STRICT,
  title: (t, { terms }) => t("game.draft", { rules: rulesLabel(terms.rules) }),
  request: {
    value: "challengers",
    start: (context, request, commands) =>
      startFrom(
        context,
        request,
        commands,
        () =>
          duelSetup(
            context,
            duelTerms({ ...request, clock: undefined }, DRAFT.id),
            [{ kind: "player", id: context.player }, { kind: "open" }],
          ),
      ),
  },
};

/** The code of the challenge that a game is an attempt at. */
export function attemptedCode({ source }: Terms): string | undefined {
  return source.kind === ATTEMPT.id ? ATTEMPT.fleetName!(source) : undefined;
}

/** A challenge's fleet, of which each player has one attempt. */
export function attemptFleet(code: string): CommonFleet {
  return { kind: ATTEMPT.id, name: code };
}
