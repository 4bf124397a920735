// Converts the engine's terms and events to their stored form, and back.

import { cellNamed, formatCell, MAX_SIZE } from "@/engine/cell.ts";
import { type Event, RESTATEMENTS } from "@/engine/match/events.ts";
import { evolve } from "@/engine/match/evolve.ts";
import type { Policy } from "@/engine/match/policy.ts";
import { type GameState, initialState } from "@/engine/match/state.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { lastCell, type Layout, placementBetween } from "@/engine/placement.ts";
import type { Rules } from "@/engine/rules.ts";
import type { StoredGame } from "@/server/store/game_format.ts";

type StoredEvent = StoredGame["events"][number];

/** A layout as it is stored: each ship's first and last cell, "B2-B5". */
export function formatFleet(layout: Layout): string[] {
  return layout.map((it) => `${formatCell(it)}-${formatCell(lastCell(it))}`);
}

/** The inverse of `formatFleet`. Throws on any other text. */
export function parseFleet(fleet: readonly string[]): Layout {
  return fleet.map((ship) => {
    const [first, last] = ship.split("-").map((it) => cellNamed(it, MAX_SIZE));
    return placementBetween(first, last);
  });
}

export function formatTerms({ weapons, ...terms }: Terms): StoredGame["terms"] {
  return {
    ...terms,
    ...weapons && { weapons: [...weapons] },
    source: { ...terms.source },
    rules: formatRules(terms.rules),
  };
}

export function formatRules(rules: Rules): StoredGame["terms"]["rules"] {
  const fleet = rules.fleet.map(({ ship, name, length }) =>
    `${ship} ${name} ${length}`
  );
  const { rocks, ...rest } = rules;
  return { ...rest, fleet, ...rocks && { rocks: [...rocks] } };
}

/** A stored history with these events added. */
export function appendEvents(
  history: readonly StoredEvent[],
  events: readonly Event[],
): StoredEvent[] {
  const longer = [...history];
  for (const event of events) {
    const stored = formatEvent(event);
    const last = longer.at(-1);
    const restated = longer.findIndex((it) => restates(event, it));
    if (restated >= 0) longer[restated] = stored;
    else if (typeof stored === "string" && typeof last === "string") {
      longer[longer.length - 1] = `${last},${stored}`;
    } else longer.push(stored);
  }
  return longer;
}

/** Replays a record's events into a state. Throws if they are impossible. */
export function replay(
  { terms, events }: StoredGame,
  policy: Policy,
): GameState {
  const start = initialState(
    { ...terms, rules: parseRules(terms.rules) },
    policy,
  );
  return evolve(start, events.flatMap(parseEvents));
}

/** The inverse of `formatRules`. */
export function parseRules(stored: StoredGame["terms"]["rules"]): Rules {
  const fleet = stored.fleet.map((text) => {
    const [ship, name, length] = text.split(" ");
    return { ship, name, length: Number(length) };
  });
  return { ...stored, fleet };
}

function formatEvent(event: Event): StoredEvent {
  const { type, side } = event;
  if (type === "fired") {
    const { cells, weapon, aimedAt } = event;
    return weapon && aimedAt
      ? { type, side, cells: [...cells], weapon, aimedAt }
      : `${side}${cells.join(" ")}`;
  }
  if (type !== "arranged") return event;
  return { type, side, fleet: formatFleet(event.layout) };
}

function parseEvents(stored: StoredEvent): Event[] {
  if (typeof stored === "string") {
    return stored.split(",").map((turn) => ({
      type: "fired",
      side: turn[0] === "0" ? 0 : 1,
      cells: turn.slice(1).split(" "),
    }));
  }
  if (stored.type !== "arranged") return [stored];
  return [{
    type: stored.type,
    side: stored.side,
    layout: parseFleet(stored.fleet),
  }];
}

function restates({ type, side }: Event, earlier: StoredEvent): boolean {
  return RESTATEMENTS.has(type) && typeof earlier !== "string" &&
    earlier.type === type && earlier.side === side;
}
