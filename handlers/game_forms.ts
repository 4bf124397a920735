// The fields that the routes of a game read.

import * as v from "valibot";
import type { Command } from "@/engine/match/commands.ts";
import { REACTIONS, SIDES, TURN_RULES } from "@/engine/match/terms.ts";
import { DIRECTIONS } from "@/engine/placement.ts";
import { secureRandom } from "@/engine/random.ts";
import { WEAPONS } from "@/engine/shot.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { DAY } from "@/server/days.ts";
import { OPPONENTS } from "@/server/games/public_json.ts";
import { choice, text, texts, wholeNumber } from "@/server/http/fields.ts";

/** A game over days is Salvo, because that takes the fewest turns. */
const OVER_DAYS = { turns: "salvo", clock: 3 * DAY / 1000 } as const;

/** The options of a new game, apart from its rules. */
export const NewGameForm = v.pipe(
  v.object({
    opponent: choice(OPPONENTS),
    turns: choice(TURN_RULES),
    clock: wholeNumber(10, 604_800),
    hider: choice(["ghost"]),
    labels: choice(["xy"]),
    start: text,
    friend: text,
    /**
     * Pressing Enter in the form sends `play`, and `rank` holds the chosen
     * level.
     */
    play: text,
    rank: choice(LEVELS),
    /** The friend's page asks when, instead of asking for these fields. */
    when: choice(["now", "days", "device"]),
  }),
  v.transform((
    { turns = "alternate", play, rank, opponent, when, ...rest },
  ) => ({
    ...rest,
    turns,
    opponent: play ? rank : opponent,
    ...when === "days" && OVER_DAYS,
    ...when === "device" && { opponent: "local", clock: undefined },
  })),
);

/** The commands that may come with the request that starts a game. */
export const FirstMovesForm = v.pipe(
  v.object({ target: texts, hint: text, opponent: text }),
  v.transform(({ target, hint, opponent }): Command[] => [
    ...target === undefined ? [] : [{ type: "fire", target } as const],
    ...hint && !opponent ? [{ type: "hint" } as const] : [],
  ]),
);

/** One shot, a volley or a weapon. */
export const ShotForm = v.pipe(
  v.object({ target: texts, weapon: choice(WEAPONS) }),
  v.transform(({ target = "", weapon }): Command => ({
    type: "fire",
    target,
    weapon,
  })),
);

/** One change to a fleet. A pressed cell sends `cell` and no action. */
export const FleetForm = v.pipe(
  v.object({
    action: choice(["place", "rotate", "shuffle", "ready"]),
    ship: text,
    cell: text,
    at: text,
    direction: choice(DIRECTIONS),
  }),
  v.transform((
    { action: type = "place", ship = "", cell, at = "", direction },
  ): Command =>
    type === "shuffle"
      ? { type, random: secureRandom }
      : { type, ship, at: cell ?? at, direction }
  ),
);

/** A preset reaction, or the switch that mutes the opponent's. */
export const ReactionForm = v.pipe(
  v.object({ reaction: choice(REACTIONS), mute: choice(["yes", "no"]) }),
  v.transform(({ reaction = "hello", mute }): Command =>
    mute
      ? { type: "mute", isMuted: mute === "yes" }
      : { type: "react", reaction }
  ),
);

/** On a shared device, the side that a form was drawn for. */
export const SideField = v.pipe(
  v.object({ side: wholeNumber(0, 1) }),
  v.transform(({ side }) => side === undefined ? undefined : SIDES[side]),
);
