import { formatCell } from "../../engine/cell.ts";
import { parseCell } from "../../engine/parse_cell.ts";
import {
  type Direction,
  findClash,
  type Layout,
  type Placement,
  rotated,
} from "../../engine/placement.ts";
import { RULES, type Rules } from "../../engine/rules.ts";
import { Refusal } from "../refusal.ts";
import type { Visit } from "../services.ts";
import { formatFleet, randomFleet } from "../store/fleet_text.ts";
import { playComputer, refuseIfOver } from "./moves.ts";
import { replay, type SeatedGame } from "./replay.ts";
import { changeGame } from "./saved_games.ts";

/** What a player can do to a fleet before the battle. */
export const FLEET_ACTIONS = ["place", "rotate", "shuffle", "ready"] as const;

/** One change to a fleet. Without `direction`, a placed ship keeps its own. */
export interface FleetOrder {
  action: typeof FLEET_ACTIONS[number];
  ship?: string;
  at?: string;
  direction?: Direction;
}

/** Carries out an order. An illegal one says why and changes nothing. */
export async function arrangeFleet(
  visit: Visit,
  id: string,
  order: FleetOrder,
): Promise<SeatedGame> {
  const { record, side } = await changeGame(visit, id, async (game) => {
    const { record, side } = game;
    const seat = record.seats[side];
    refuseIfOver(game);
    if (seat.ready) {
      const message = record.duel
        ? "Your fleet is ready and can no longer be moved."
        : "A solo game has no fleet of yours to arrange.";
      throw new Refusal("fleet_fixed", message);
    }
    if (order.action === "ready") {
      seat.ready = true;
      await playComputer(visit.services, game);
    } else if (order.action === "shuffle") {
      seat.fleet = randomFleet(record.rules);
    } else {
      const layout = moveShip(RULES[record.rules], game.layouts[side], order);
      seat.fleet = formatFleet(layout);
    }
  });
  return { ...replay(id, record), side };
}

function moveShip(rules: Rules, layout: Layout, order: FleetOrder): Layout {
  const index = rules.fleet.findIndex(({ ship }) => ship === order.ship);
  if (index < 0) {
    const ships = rules.fleet.map(({ ship }) => ship).join(", ");
    throw new Refusal("invalid_field", `"ship" must be one of: ${ships}.`);
  }
  const placement = order.action === "rotate"
    ? rotated(rules, layout, index)
    : placed(rules, layout[index], order);
  const clash = findClash(rules, layout, index, placement);
  if (!clash) return layout.with(index, placement);

  const problem = clash.reason === "off_board"
    ? "run off the board"
    : clash.reason === "overlaps"
    ? `overlap the ${rules.fleet[clash.other].name}`
    : `touch the ${rules.fleet[clash.other].name}, and here ships may not`;
  const where = `${formatCell(placement)} ${placement.direction}`;
  throw new Refusal(
    "illegal_placement",
    `At ${where}, the ${rules.fleet[index].name} would ${problem}.`,
  );
}

function placed(rules: Rules, ship: Placement, order: FleetOrder): Placement {
  const parsed = parseCell(order.at ?? "", rules.size);
  if (!parsed.ok) throw new Refusal("invalid_cell", parsed.message);
  const direction = order.direction ?? ship.direction;
  return { ...parsed.cell, length: ship.length, direction };
}
