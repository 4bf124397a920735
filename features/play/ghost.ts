import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { formatCell } from "@/engine/cell.ts";
import { type Layout, placementCells } from "@/engine/placement.ts";
import { GHOST_PAR } from "@/engine/solver/strength.ts";
import { dodgeJob } from "@/features/play/ghost_job.ts";
import type { Outcome } from "@/server/games/act.ts";
import { oddsNow } from "@/server/games/computed_facts.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { huntSetup, startFrom } from "@/server/games/start.ts";
import type { RouteContext } from "@/server/http/context.ts";
import { Refusal } from "@/server/refusal.ts";

declare module "@/server/games/view.ts" {
  interface GameFacts {
    hider?: "ghost";
    /** The layouts that the ghost can still take. */
    hidingPlaces?: number;
  }
}

const MILLION = 1_000_000;

/** A hunt for a fleet that dodges shots, without contradicting its earlier answers. */
export const GHOST: GameKind = {
  id: "ghost",
  policy: STRICT,
  title: (t, { terms }) => t("game.ghost", { rules: terms.rules.id }),
  request: {
    value: "ghost",
    start(context, request, commands): Promise<Outcome> {
      if (request.opponent || !GHOST_PAR[request.rules.id]) {
        throw new Refusal({ reason: "invalid_field.ghost" });
      }
      return startFrom(
        context,
        request,
        commands,
        () => huntSetup(context, request, GHOST.id),
      );
    },
  },
  async dodge(context, { terms, sides }, cell): Promise<Layout | undefined> {
    const ships = sides[1].layout.flatMap(placementCells).map(formatCell);
    if (!ships.includes(cell)) return undefined;
    return await context.services.workers.run(
      context,
      dodgeJob,
      terms.rules,
      sides[0].facts.shots,
      cell,
    );
  },
  computedFacts: async (context, view) =>
    view.phase.is === "over"
      ? undefined
      : { hidingPlaces: (await oddsNow(context, view))?.layouts },
  par: (_, { terms }) => Promise.resolve(GHOST_PAR[terms.rules.id]),
};

export function ghostPanels(
  { state: { t } }: RouteContext,
  { view }: Screen,
): Panels | undefined {
  const { kind, terms, phase, you, facts: { hidingPlaces: count } } = view;
  if (kind !== GHOST) return undefined;
  const opening = {
    headline: t("ghost.name"),
    detail: t("ghost.opening", { count: GHOST_PAR[terms.rules.id]! }),
  };
  return {
    status: phase.is === "playing" && you.shots.length === 0
      ? opening
      : undefined,
    remark: count !== undefined &&
      (count < MILLION
        ? t("ghost.places", { count })
        : t("ghost.manyPlaces", { amount: t.roughly(count) })),
    again: { fields: { hider: "ghost" } },
  };
}
