import assert from "node:assert/strict";
import { deadlineOf, settle } from "@/engine/match/clock.ts";
import { evolve } from "@/engine/match/evolve.ts";
import { project, type View } from "@/engine/match/project.ts";
import type { GameState } from "@/engine/match/state.ts";
import type { Terms } from "@/engine/match/terms.ts";
import { after, FRIENDLY, refusalOf, tinyDuel } from "@/tests/support/match.ts";

const DAY = 86_400_000;
const JOIN = {
  type: "join",
  seat: { kind: "player", id: "ben", name: "Ben" },
} as const;
const joined = (terms?: Partial<Terms>) =>
  after(tinyDuel(terms, { kind: "open" }), [1, JOIN, 0], [0, "arrive", 0]);
const settled = (state: GameState, now: number) =>
  evolve(state, settle(state, now)).phase;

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

Deno.test("each shot restarts the clock, nothing else does, and running out loses once one has fired", () => {
  const state = after(
    joined({ clock: 30 }),
    [0, "ready", 1000],
    [1, "ready", 2000],
    [0, "J1", 20_000],
    [1, { type: "react", reaction: "nice" }, 40_000],
  );
  assert.equal(settled(state, 49_999).is, "playing");
  assert.deepEqual(settled(state, 50_000), { is: "over", reason: "cancelled" });
  const later = after(state, [1, "J1", 45_000], [0, "J2", 50_000]);
  assert.deepEqual(settled(later, 80_000), {
    is: "over",
    reason: "timeout",
    winner: 0,
  });
});

Deno.test("with no clock, only the side that is kept waiting can claim, after three days", () => {
  const state = after(
    joined(),
    [0, "ready", 0],
    [1, "ready", 0],
    [0, "J1", 0],
    [1, "J1", 0],
    [0, "J2", DAY],
  );
  assert.equal(refusalOf(state, 0, "claim", 4 * DAY - 1), "too_soon.claim");
  assert.equal(refusalOf(state, 1, "claim", 9 * DAY), "too_soon.claim");
  const { phase } = after(state, [0, "claim", 4 * DAY]);
  assert.equal(phase.is === "over" && phase.winner, 0);
  assert.deepEqual(
    after(joined(), [0, "ready", 0], [0, "claim", 3 * DAY]).phase,
    { is: "over", reason: "cancelled" },
  );
});

Deno.test("reactions are rate-limited, and muting is private", () => {
  const react = { type: "react", reaction: "ouch" } as const;
  const said = after(joined(), [1, react, 0]);
  assert.equal(refusalOf(said, 1, react, 2999), "too_soon.reaction");
  assert.equal(project(said, 0).them.reaction?.reaction, "ouch");
  const muted = after(said, [0, { type: "mute", isMuted: true }]);
  assert.equal(project(muted, 0).them.reaction, undefined);
  assert.deepEqual(project(muted, 1), project(said, 1));
});

Deno.test("only friends see a chosen name", () => {
  const nameIn = ({ them: { seat } }: View) =>
    "name" in seat ? seat.name : undefined;
  assert.equal(nameIn(project(joined(), 0)), "Ben");
  assert.equal(nameIn(project(joined(), "watcher")), undefined);
  assert.equal(
    nameIn(
      project({ ...joined(), policy: { ...FRIENDLY, names: "generated" } }, 0),
    ),
    undefined,
  );
});
