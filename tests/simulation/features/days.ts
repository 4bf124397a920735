import assert from "node:assert/strict";
import { hunt } from "@/tests/simulation/moves.ts";

export const actions = {
  async "follow a link to a day"(device, _, other) {
    await hunt(other, (await other.ask("/daily", {})).id);
    const { link } = await other.ask("/today");
    if (link) await device.ask(link, {});
  },
  "withdraw the links to one's days": (device) =>
    device.ask("/today", { withdraw: "yes" }),
};

export const rules = {
  "two friends compare their days both ways or not at all"({ under, players }) {
    const comparing = (player) =>
      under("visitor", player, "friends")[0]?.value.friends.filter((it) =>
        it.comparesDays
      ) ?? [];
    for (const player of players.keys()) {
      for (const friend of comparing(player)) {
        assert.ok(!friend.isRemoved);
        assert.ok(comparing(friend.player).some((it) => it.player === player));
      }
    }
  },
  "every link to a day can be withdrawn by its sender"({ under }, { now }) {
    for (const { key: [, token], value: { player, until } } of under("day")) {
      const links = under("visitor", player, "days")[0]?.value.links ?? [];
      assert.ok(until <= now() || links.some((it) => it.token === token));
    }
  },
};
