import assert from "node:assert/strict";
import { project } from "@/engine/match/project.ts";
import { DIRECT } from "@/server/games/invitations.ts";
import { newsIn } from "@/features/online/notifications.ts";
import { english } from "@/messages/languages.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { after, BOTH_READY, tinyDuel } from "@/tests/support/match.ts";

/** The title of what `side` is told when these steps are taken, if anything. */
function titleFor(side, before, ...steps) {
  const view = { ...project(after(before, ...steps), side), kind: CASUAL };
  return newsIn(project(before, side), view)?.(english).title.replace(
    /Captain \w+ \d+/,
    "NAME",
  );
}

Deno.test("a turn is announced unless the clock is too quick to wait for it", () => {
  for (
    const [clock, title] of [
      [30, undefined],
      [600, undefined],
      [601, "Your turn against NAME"],
      [86_400, "Your turn against NAME"],
      [undefined, "Your turn against NAME"],
    ]
  ) {
    const playing = after(tinyDuel({ clock }), ...BOTH_READY);
    assert.equal(titleFor(1, playing, [0, "C3"]), title, `clock ${clock}`);
  }
});

Deno.test("a guest, an acceptance, a result and a rematch are each announced", () => {
  const join = { type: "join", seat: { kind: "player", id: "ben" } };
  const playing = after(tinyDuel(), ...BOTH_READY);
  const over = after(playing, [1, "resign"]);
  assert.deepEqual([
    titleFor(0, tinyDuel({}, { kind: "open" }), [1, join]),
    titleFor(0, tinyDuel({ source: DIRECT }), [1, "ready"]),
    titleFor(0, playing, [1, "resign"]),
    titleFor(0, over, [1, "rematch"]),
  ], [
    "NAME has joined your game",
    "NAME has accepted your game",
    "Victory",
    "NAME wants to play again",
  ]);
});

Deno.test("a cancelled invitation, a reaction and a computer's move are not announced", () => {
  const react = { type: "react", reaction: "hello" };
  const computer = after(
    tinyDuel({ first: 1 }, { kind: "computer", level: "easy" }),
    [0, "ready"],
  );
  assert.equal(
    titleFor(1, tinyDuel({ source: DIRECT }), [0, "cancel"]),
    undefined,
  );
  assert.equal(
    titleFor(0, after(tinyDuel(), ...BOTH_READY), [1, react]),
    undefined,
  );
  assert.equal(titleFor(0, computer, [1, "C3"]), undefined);
});
