import * as v from "valibot";
import { REACTIONS, SIDES, TURN_RULES } from "@/engine/match/terms.ts";
import { WEAPONS } from "@/engine/shot.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { count, defineFormat, time } from "@/server/store/format.ts";
import { upgradeGameV1 } from "@/server/store/game_v1.ts";

/** Each ship as its first and last cell, "B2-B5", in the rule set's order. */
export const FleetText = v.array(v.string());

const side = v.picklist(SIDES);

/** A rule set, whole. */
export const StoredRules = v.looseObject({
  id: v.string(),
  name: v.string(),
  size: count,
  /** Each ship as its id, name and length: "boat-2 boat 1". */
  fleet: v.array(v.string()),
  hitsNameShip: v.boolean(),
  shipsMayTouch: v.boolean(),
  rocks: v.optional(v.array(v.string())),
});

const terms = v.looseObject({
  rules: StoredRules,
  turns: v.picklist(["solo", ...TURN_RULES]),
  weapons: v.optional(v.array(v.picklist(WEAPONS))),
  first: side,
  clock: v.optional(count),
  labels: v.optional(v.literal("xy")),
  series: v.optional(v.array(count)),
  /** The other fields of the source are checked by the game's kind. */
  source: v.looseObject({ kind: v.string() }),
});

const seat = v.variant("kind", [
  v.looseObject({
    kind: v.literal("player"),
    id: v.string(),
    name: v.optional(v.string()),
  }),
  v.looseObject({ kind: v.literal("computer"), level: v.picklist(LEVELS) }),
  v.looseObject({ kind: v.picklist(["open", "hider", "vacated"]) }),
]);

const event = v.union([
  // Most events are shots. A run of them is stored as one string of sides and
  // cells, such as "0B7,1C4".
  v.string(),
  v.variant("type", [
    v.looseObject({
      type: v.literal("fired"),
      side,
      cells: v.array(v.string()),
      weapon: v.picklist(WEAPONS),
      aimedAt: v.string(),
    }),
    v.looseObject({ type: v.literal("seated"), side, seat }),
    v.looseObject({ type: v.literal("arranged"), side, fleet: FleetText }),
    v.looseObject({
      type: v.picklist(["ready", "resigned"]),
      side,
    }),
    v.looseObject({
      type: v.literal("timedOut"),
      side,
      cancels: v.optional(v.boolean()),
    }),
    v.looseObject({ type: v.literal("sealed"), side, isSealed: v.boolean() }),
    v.looseObject({
      type: v.literal("shared"),
      side,
      link: v.optional(v.string()),
    }),
    v.looseObject({ type: v.literal("challenged"), side, code: v.string() }),
    v.looseObject({
      type: v.literal("clocked"),
      side,
      at: time,
      heldFor: v.optional(side),
      isSecondChance: v.optional(v.boolean()),
    }),
    v.looseObject({
      type: v.literal("reacted"),
      side,
      reaction: v.picklist(REACTIONS),
      at: time,
    }),
    v.looseObject({ type: v.literal("muted"), side, isMuted: v.boolean() }),
    v.looseObject({ type: v.literal("hinted"), side, shots: count }),
    v.looseObject({
      type: v.literal("answered"),
      side,
      again: v.optional(v.boolean()),
    }),
    v.looseObject({ type: v.literal("rematched"), side, game: v.string() }),
  ]),
]);

/** A game: its terms, its events, and what the server keeps beside them. */
export const GameFormat = defineFormat(2, {
  created: time,
  updated: time,
  /** When it ended. Games that ended under early releases lack this. */
  ended: v.optional(time),
  terms,
  events: v.array(event),
  /** Hashes of the requests' idempotency keys; see `server/idempotency.ts`. */
  receipts: v.string(),
  /** Goes into the proof of its fleets. The ghost and format 1 have none. */
  salt: v.optional(v.string()),
  /** The token of the game's invitation, if it had one. */
  invitation: v.optional(v.string()),
}, { 1: upgradeGameV1 });

export type StoredGame = v.InferOutput<typeof GameFormat.schema>;
