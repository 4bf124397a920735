import { formatCell } from "../cell.ts";
import {
  findClash,
  type Layout,
  type Placement,
  randomLayout,
  rotated,
} from "../placement.ts";
import type { Rules } from "../rules.ts";
import type { Decision, FleetCommand, Objection } from "./commands.ts";
import { typedCell } from "./fire.ts";
import type { GameState } from "./state.ts";
import type { Side } from "./terms.ts";
import { isHunt } from "./turns.ts";

type ShipCommand = Extract<FleetCommand, { ship: string }>;

/** Decides on a change to a side's own fleet. */
export function decideFleet(
  { phase, terms, sides }: GameState,
  side: Side,
  command: FleetCommand,
): Decision {
  if (phase.is === "over") return { reason: "game_over" };
  if (isHunt(terms)) return { reason: "fleet_fixed.solo" };
  if (sides[side].facts.ready) return { reason: "fleet_fixed.ready" };
  if (command.type === "ready") return [{ type: "ready", side }];
  const layout = command.type === "shuffle"
    ? randomLayout(terms.rules, command.random)
    : withShipMoved(terms.rules, sides[side].layout, command);
  return "reason" in layout ? layout : [{ type: "arranged", side, layout }];
}

function withShipMoved(
  rules: Rules,
  layout: Layout,
  command: ShipCommand,
): Layout | Objection {
  const { fleet } = rules;
  const index = fleet.findIndex(({ ship }) => ship === command.ship);
  if (index < 0) {
    const expected = fleet.map(({ ship }) => ship).join(", ");
    return { reason: "invalid_field.choice", field: "ship", expected };
  }
  const placement = destination(rules, layout, index, command);
  if ("reason" in placement) return placement;
  const clash = findClash(rules, layout, index, placement);
  if (!clash) return layout.with(index, placement);
  return {
    reason: `illegal_placement.${clash.reason}`,
    cell: formatCell(placement),
    direction: placement.direction,
    ship: fleet[index].name,
    other: fleet["other" in clash ? clash.other : index].name,
  };
}

function destination(
  rules: Rules,
  layout: Layout,
  index: number,
  command: ShipCommand,
): Placement | Objection {
  if (command.type === "rotate") return rotated(rules, layout, index);
  const cell = typedCell(command.at, rules.size);
  if ("reason" in cell) return cell;
  const { length, direction } = layout[index];
  return { ...cell, length, direction: command.direction ?? direction };
}
