import assert from "node:assert/strict";
import { pick } from "@/engine/random.ts";
import { playersIn } from "@/server/games/load.ts";
import { Refused } from "@/tests/simulation/device.ts";
import { hunt, TINY } from "@/tests/simulation/moves.ts";

const someRoom = (world) => world.choose(world.notes("rooms"));

async function race(device, room) {
  const { game } = await device.ask(room, { name: device.name });
  if (!game) throw new Refused("No round is being played");
  await hunt(device, game);
}

export const actions = {
  async "open a room"(device, world, partner) {
    const { room } = await device.ask("/rooms", TINY);
    world.notes("rooms").push({ room, host: device });
    await device.ask(room, { name: device.name });
    await device.ask(`${room}/start`, {});
    await race(partner, room);
  },
  "race in a room": (device, world) => race(device, someRoom(world).room),
  async "start or end a round"(_, world) {
    const { room, host } = someRoom(world);
    const { phase } = await host.ask(room);
    if (phase === "playing") await host.ask(`${room}/end`, {});
    if (world.random() < 0.7) await host.ask(`${room}/start`, {});
  },
  async "finish a room"(_, world) {
    const { room, host } = someRoom(world);
    await host.ask(`${room}/end`, {});
    await host.ask(`${room}/finish`, {});
    await host.page(room);
  },

  async "remove or readmit a player"(_, world) {
    const { room, host } = someRoom(world);
    const { players, removed = [] } = await host.ask(room);
    const [field, listed] = removed.length > 0
      ? pick([["remove", players], ["readmit", removed]], world.random)
      : ["remove", players];
    const { id } = world.choose(listed);
    if (!id) throw new Refused("This browser is no longer the host");
    await host.ask(`${room}/manage`, { [field]: id });
  },
};

/** The points of each member who is in the room, from the rules in the docs. */
function pointsFromScores(room, members) {
  const lastRound = room.phase === "playing" ? room.round - 1 : room.round;
  const worth = ({ end, shots, hits }) => end === "sunk" ? 1000 - shots : hits;
  const counted = ({ scores, removedIn }) =>
    scores.filter(({ round, shots }) =>
      shots > 0 && round <= lastRound && round !== removedIn
    );
  const all = members.flatMap(counted);
  // Somebody who has erased their data is not listed during a later round.
  const isListed = ({ isRemoved, isErased, scores }) =>
    !isRemoved &&
    (!isErased || room.phase !== "playing" ||
      scores.some(({ round }) => round === room.round));
  return members.filter(isListed).map((member) =>
    counted(member).flatMap((own) =>
      all.filter((it) => it.round === own.round && worth(it) <= worth(own))
    ).length
  );
}

export const rules = {
  "a finished room has no round running"({ under }) {
    for (const { value } of under("room")) {
      assert.ok(!value.isFinished || value.phase === "results");
    }
  },
  async "a room's points follow from its scores"({ under, players }) {
    for (const { key: [, code], value: room } of under("room").slice(-2)) {
      const json = await players.get(room.host)[0].ask(`/rooms/${code}`);
      // Looking at a room can end its round.
      if (json.phase !== room.phase) continue;
      const members = under("member", code).map(({ value }) => value);
      assert.deepEqual(
        json.players.map(({ points }) => points).sort(),
        pointsFromScores(room, members).sort(),
      );
    }
  },
  "a room's members list it"({ under }) {
    for (const { key: [, code, player], value } of under("member")) {
      if (value.isErased) continue;
      assert.equal(under("visitor", player, "rooms", code).length, 1);
    }
  },
  async "a round's fleet is hidden until it ends, and then its hunts are closed"(
    { games, under, players },
  ) {
    for (const { id, kind, state } of games) {
      const { code, round } = state.terms.source;
      const room = kind.id === "room" && under("room", code)[0]?.value;
      if (!room || state.phase.reason === "sunk") continue;
      const isRunning = room.phase === "playing" && room.round === round;
      if (isRunning !== (state.phase.is === "over") && !state.isSealed) {
        continue;
      }
      const [device] = players.get(playersIn(state)[0].player);
      const { status, fleet, proof } = await device.ask(`/games/${id}`);
      const now = await device.ask(`/rooms/${code}`);
      const isShown = fleet.some(({ sunk, cells }) => !sunk && cells);
      if (!isRunning) {
        assert.ok(isShown && ["lost", "cancelled"].includes(status), status);
      } else if (now.phase === "playing") {
        assert.deepEqual([isShown, proof], [false, undefined]);
      }
    }
  },
};
