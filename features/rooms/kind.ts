import * as v from "valibot";
import type { Terms } from "@/engine/match/terms.ts";
import { type GameKind, STRICT } from "@/server/games/kinds.ts";
import { count } from "@/server/store/format.ts";

const HuntSource = v.looseObject({
  kind: v.string(),
  code: v.string(),
  round: count,
  turning: count,
});

/**
 * The room and round that a hunt belongs to. `turning` is the symmetry applied
 * to its fleet.
 */
export type Hunt = v.InferOutput<typeof HuntSource>;

/**
 * One member's hunt in a round. It can be cut short, so it is not in the
 * totals.
 */
export const ROOM_HUNT: GameKind = {
  id: "room",
  source: HuntSource,
  policy: { ...STRICT, counts: false },
  title: (t, { terms }) => t("game.room", huntOf(terms)!),
  fleetName: ({ code, round }: Hunt) => `${code} ${round}`,
};

/** The room and round that a game belongs to, if any. */
export function huntOf({ source }: Terms): Hunt | undefined {
  return source.kind === ROOM_HUNT.id ? source as Hunt : undefined;
}
