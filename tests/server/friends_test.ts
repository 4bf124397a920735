import assert from "node:assert/strict";
import { project } from "@/engine/match/project.ts";
import { leaveFriends } from "@/features/online/friend_updates.ts";
import {
  friendsTable,
  readFriends,
  updateFriend,
} from "@/features/online/friends_store.ts";
import {
  DIRECT,
  isUnanswered,
  wasNeverAccepted,
} from "@/server/games/invitations.ts";
import { contextOn } from "@/tests/support/contexts.ts";
import { after, tinyDuel } from "@/tests/support/match.ts";

/**
 * Makes two players friends on both sides, as joining a game by its link does.
 */
function befriend(store, one, other) {
  return store.transact(friendsTable(one), async (transaction) => {
    for (const [own, player] of [[one, other], [other, one]]) {
      const friend = {
        id: player,
        player,
        won: 0,
        lost: 0,
        games: [],
        terms: {},
      };
      await updateFriend(transaction, own, player, () => friend);
    }
  });
}

const friendsOf = async (store, player) =>
  (await readFriends(store, player)).map((it) => it.player);

Deno.test("the latest friend comes first, and a merge of two full lists drops nobody", async () => {
  using kv = await Deno.openKv(":memory:");
  const context = contextOn(kv, {}, "ann");
  const { store } = context.services;
  for (let number = 1; number <= 100; number++) {
    await befriend(store, number <= 50 ? "ann" : "ben", `p${number}`);
  }
  await befriend(store, "ann", "p1");
  assert.deepEqual((await friendsOf(store, "ann")).slice(0, 2), ["p1", "p50"]);
  await leaveFriends(context, { ...context, player: "ben" });
  assert.equal((await friendsOf(store, "ben")).length, 100);
  assert.deepEqual(await friendsOf(store, "p2"), ["ben"]);
});

Deno.test("a merge moves friendships to the target, but never makes it its own friend", async () => {
  using kv = await Deno.openKv(":memory:");
  const { services, services: { store } } = contextOn(kv);
  for (const other of ["ben", "laptop", "cat"]) {
    await befriend(store, "phone", other);
  }
  await leaveFriends(
    contextOn(kv, services, "phone"),
    contextOn(kv, services, "laptop"),
  );
  assert.deepEqual(
    await Promise.all(
      ["phone", "laptop", "ben", "cat"].map((it) => friendsOf(store, it)),
    ),
    [[], ["cat", "ben"], ["laptop"], ["laptop"]],
  );
});

Deno.test("a direct invitation is unanswered until its guest is ready, or it is cancelled", () => {
  const invited = tinyDuel({ source: DIRECT });
  const states = [
    invited,
    after(invited, [0, "ready"]),
    after(invited, [1, "ready"]),
    after(invited, [1, "resign"]),
    tinyDuel(),
  ];
  for (const side of [0, 1]) {
    const views = states.map((it) => project(it, side));
    assert.deepEqual(views.map(isUnanswered), [
      true,
      true,
      false,
      false,
      false,
    ]);
    assert.deepEqual(views.map(wasNeverAccepted), [
      true,
      true,
      false,
      true,
      false,
    ]);
  }
});
