import assert from "node:assert/strict";
import { deadlineOf, settle } from "../../engine/match/clock.ts";
import { evolve } from "../../engine/match/evolve.ts";
import { project } from "../../engine/match/project.ts";
import { after, refusalOf, tinyDuel } from "../support/match.ts";

const DAY = 86_400_000;
const JOIN = { type: "join", seat: { kind: "player", id: "ben", name: "Ben" } };
const joined = (terms) =>
  after(tinyDuel(terms, { kind: "open" }), [1, JOIN, 0]);
const settled = (state, now) => evolve(state, settle(state, now)).phase;

Deno.test("placing has at least a minute from the joining, and running out there cancels", () => {
  assert.equal(
    deadlineOf(tinyDuel({ clock: 10 }, { kind: "open" })),
    undefined,
  );
  assert.equal(deadlineOf(joined({ clock: 300 })), 300_000);
  const state = after(joined({ clock: 10 }), [0, "ready", 50_000]);
  assert.equal(settled(state, 59_999).is, "placing");
  assert.deepEqual(settled(state, 60_000), { is: "over", reason: "cancelled" });
});

Deno.test("each shot restarts the clock, nothing else does, and running out loses", () => {
  const state = after(
    joined({ clock: 30 }),
    [0, "ready", 1000],
    [1, "ready", 2000],
    [0, "J1", 20_000],
    [1, { type: "react", reaction: "nice" }, 40_000],
  );
  assert.equal(settled(state, 49_999).is, "playing");
  assert.deepEqual(settled(state, 50_000), {
    is: "over",
    reason: "timeout",
    winner: 0,
  });
});

Deno.test("with no clock, only the side that is kept waiting can claim, after three days", () => {
  const state = after(joined(), [0, "ready", 0], [1, "ready", 0], [
    0,
    "J1",
    DAY,
  ]);
  assert.equal(refusalOf(state, 0, "claim", 4 * DAY - 1), "too_soon.claim");
  assert.equal(refusalOf(state, 1, "claim", 9 * DAY), "too_soon.claim");
  assert.equal(after(state, [0, "claim", 4 * DAY]).phase.winner, 0);
  assert.equal(
    after(joined(), [0, "ready", 0], [0, "claim", 3 * DAY]).phase.reason,
    "cancelled",
  );
});

Deno.test("reactions are rate-limited, and muting is private", () => {
  const react = { type: "react", reaction: "ouch" };
  const said = after(joined(), [1, react, 0]);
  assert.equal(refusalOf(said, 1, react, 2999), "too_soon.reaction");
  assert.equal(project(said, 0).them.reaction.reaction, "ouch");
  const muted = after(said, [0, { type: "mute", isMuted: true }]);
  assert.equal(project(muted, 0).them.reaction, undefined);
  assert.deepEqual(project(muted, 1), project(said, 1));
});

Deno.test("only friends see a chosen name", () => {
  assert.equal(project(joined(), 0).them.seat.name, "Ben");
  assert.equal(project(joined(), "watcher").them.seat.name, undefined);
  assert.equal(
    project(joined({ source: { kind: "queue" } }), 0).them.seat.name,
    undefined,
  );
});
