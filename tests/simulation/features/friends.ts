import assert from "node:assert/strict";
import { project } from "@/engine/match/project.ts";
import { rematchStanding } from "@/engine/match/standing.ts";
import { isUnanswered } from "@/server/games/invitations.ts";
import { playersIn } from "@/server/games/load.ts";
import { TINY } from "@/tests/simulation/moves.ts";

async function someFriend(device) {
  return device.world.choose((await device.ask("/friends")).friends.reverse())
    .id;
}

function friendsOf({ under }, player) {
  const [record] = under("visitor", player, "friends");
  return record?.value.friends.filter(({ isRemoved }) => !isRemoved) ?? [];
}

export const actions = {
  "invite a friend": async (device) =>
    device.ask("/games", {
      ...TINY,
      opponent: "friend",
      friend: await someFriend(device),
    }),
  "remove a friend": async (device) =>
    device.ask(`/friends/${await someFriend(device)}/remove`, {}),
};

export const rules = {
  "friendship is mutual"(store) {
    for (const player of store.players.keys()) {
      for (const own of friendsOf(store, player)) {
        const theirs = friendsOf(store, own.player).find((it) =>
          it.player === player
        );
        assert.deepEqual([theirs?.won, theirs?.lost], [own.lost, own.won]);
      }
    }
  },
  "a removed friend has no invitation or rematch waiting"(store) {
    for (const { kind, state } of store.games) {
      const [one, other] = playersIn(state).map(({ player }) => player);
      if (kind.id !== "casual" || !other || one === other) continue;
      if (friendsOf(store, one).some(({ player }) => player === other)) {
        continue;
      }
      const view = project(state, 0);
      assert.ok(!isUnanswered(view), "an invitation is open");
      assert.ok(
        !["asked", "offered"].includes(rematchStanding(view)),
        "a rematch is offered",
      );
    }
  },
};
