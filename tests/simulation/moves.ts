// Moves that the actions of several features share.

import { formatCell } from "@/engine/cell.ts";
import { openCells } from "@/engine/match/volley.ts";
import { placementCells } from "@/engine/placement.ts";
import { decodeGame, sideOf } from "@/server/games/load.ts";
import { Refused } from "@/tests/simulation/device.ts";

/** Rules under which a game is over in a few shots. */
export const TINY = { rules: "custom", size: "6", ships: "2, 1" };

/** The cells of a layout. */
export function cellsOf(layout) {
  return layout.flatMap(placementCells).map(formatCell);
}

/** Takes up to `most` turns in a game, firing at ships first. */
export async function takeTurns(device, id, most = Infinity) {
  const { world } = device;
  let view = await device.ask(`/games/${id}`);
  if (view.status === "placing" && !view.ready) {
    view = await device.ask(`/games/${view.id}/fleet`, { action: "ready" });
  }
  const { value } = await world.kv.get(["game", view.id]);
  const game = decodeGame(world.processes[0].services, view.id, value);
  if (!game) throw new Refused("The game is gone");
  const side = view.side ?? sideOf(game.state, await device.player()) ?? 0;
  const ships = cellsOf(game.state.sides[1 - side].layout);
  for (let turn = 0; turn < most; turn++) {
    if (view.status !== "playing" || view.yourTurn === false) break;
    const open = openCells(game.state.terms.rules, view.shots);
    const target = open.toSorted((a, b) =>
      ships.includes(b) - ships.includes(a)
    )
      .slice(0, view.volley ?? 1).join(" ");
    view = await device.ask(`/games/${view.id}`, {
      target,
    });
  }
  return view;
}

/** Leaves a hunt begun, given up or won. */
export async function hunt(device, id) {
  const chance = device.world.random();
  await takeTurns(device, id, chance < 0.5 ? 1 : Infinity);
  if (chance < 0.2) await device.ask(`/games/${id}/resign`, {});
}

/** One of a device's latest games that passes a test. */
export async function someGame(device, isWanted = () => true) {
  const { games } = await device.ask("/record");
  return device.world.choose(
    games.map(({ view }) => view).filter(isWanted).reverse(),
  );
}

export function isOver({ status }) {
  return ["won", "lost", "cancelled"].includes(status);
}
