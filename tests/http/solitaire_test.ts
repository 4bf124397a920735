import assert from "node:assert/strict";
import { dailyPuzzleId } from "@/features/solitaire/puzzle_id.ts";
import { DAY } from "@/server/days.ts";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import {
  allCells,
  clearGame,
  linkDevice,
  Player,
  statusIn,
} from "@/tests/support/player.ts";
import { rightAnswer } from "@/tests/support/solitaire.ts";

const site = useApp();
const MONDAY = Date.parse("2027-03-08T12:00Z");

async function solve(player, path, fields = {}) {
  const puzzle = await player.ok(path);
  await player.ok(`/solitaire/${puzzle.id}`, {
    ...rightAnswer(puzzle),
    ...fields,
  });
  return puzzle;
}

Deno.test("a puzzle is spelled out by its id, a wrong answer is no refusal, and a right one counts once", async () => {
  const player = new Player(site.url);
  const puzzle = await player.ok("/solitaire?level=expert");
  const path = `/solitaire/${puzzle.id}`;
  assert.deepEqual(
    Object.keys(puzzle).sort().join(),
    "columns,given,id,level,rows,ships,size,solved",
  );
  assert.deepEqual(await new Player(site.url).ok(path), puzzle);
  const { cells } = rightAnswer(puzzle);
  const water = allCells().find((it) => !cells.split(" ").includes(it));
  for (const wrong of ["", `${cells} ${water}`, allCells().join(", ")]) {
    assert.equal((await player.ok(path, { cells: wrong })).solved, false);
  }
  assert.equal(
    await player.refusal(path, { cells: "A1 K11" }),
    "422 invalid_cell",
  );
  for (const seconds of [75, 3]) {
    assert.equal((await player.ok(path, { cells, seconds })).solved, true);
  }
  assert.equal((await player.ok(path)).solved, true);
  assert.match(
    statusIn((await player.send(path)).text),
    /Solved! Time 1:15. No hints/,
  );
  assert.equal((await player.ok("/record/download")).solitaire.solved, 1);
  assert.equal((await player.ok("/solitaire")).level, "expert");
});

Deno.test("an id that is cut short, or has several solutions, is not a puzzle", async () => {
  const player = new Player(site.url);
  const { id } = await player.ok("/solitaire");
  for (
    const wrong of [
      id.slice(0, -1),
      "easy-303022-222121",
      "easy",
      "hard" + id.slice(4),
      `${id}-a1w-a1w`,
    ]
  ) {
    assert.equal(
      await player.refusal(`/solitaire/${wrong}`),
      "404 not_found",
      wrong,
    );
  }
  assert.equal(
    await player.refusal("/solitaire?level=admiral"),
    "422 invalid_field",
  );
});

Deno.test("any of the day's games keeps one streak, which carries on from the hunts'", async () => {
  await using app = await startAppAt(MONDAY);
  using kv = await Deno.openKv(app.db);
  const player = new Player(app.url);
  await clearGame(kv, player, (await player.ok("/daily", {})).id);
  assert.equal((await player.ok("/solitaire/today")).level, "easy");
  app.setClock(MONDAY + DAY);
  await solve(player, "/solitaire?level=medium");
  assert.equal((await player.ok("/today")).streak, 1);
  await solve(player, "/solitaire/today", { seconds: 61, hints: 2 });
  app.setClock(MONDAY + 2 * DAY);
  await player.ok(`/games/${(await player.ok("/daily", {})).id}/resign`, {});
  for (const { id } of (await player.ok("/puzzles/today")).puzzles) {
    assert.equal((await player.ok("/today")).streak, 2);
    await player.ok(`/puzzles/${id}`, { show: "yes" });
  }
  const { link: _, ...today } = await player.ok("/today");
  assert.deepEqual(today, {
    date: "2027-03-10",
    friends: [],
    week: [],
    streak: 3,
    hunt: true,
    solitaire: false,
    puzzles: true,
  });
  assert.equal((await player.ok("/record")).totals.streak, 3);
  app.setClock(MONDAY + 5 * DAY);
  assert.equal((await player.ok("/today")).streak, 0);
  assert.equal((await player.ok("/solitaire/today")).level, "expert");
});

Deno.test("a day's puzzle that arrives late counts for its own day, and linking joins two streaks", async () => {
  await using app = await startAppAt(MONDAY);
  const [phone, laptop] = [new Player(app.url), new Player(app.url)];
  const { id } = await solve(laptop, "/solitaire/today");
  app.setClock(MONDAY + 3 * DAY);
  await solve(phone, `/solitaire/${id}`, { date: "2027-03-09" });
  for (const date of ["2027-03-09", "2027-03-10"]) {
    await solve(phone, `/solitaire/${dailyPuzzleId(date)}`, { date });
  }
  assert.equal((await phone.ok("/today")).streak, 2);
  await linkDevice(laptop, phone);
  assert.equal((await laptop.ok("/today")).streak, 3);
  assert.equal((await laptop.ok("/record/download")).solitaire.solved, 3);
});

Deno.test("the day has one share text, on Today and after the hunt, which names no square", async () => {
  const player = new Player(site.url);
  await solve(player, "/solitaire/today", { seconds: 192, hints: 1 });
  const { id } = await player.ok("/daily", {});
  await clearGame(site.kv, player, id, 9);
  const shared = async (path) =>
    (await player.send(path)).text.match(/data-passes="(Battleship[^"]*)/)[1];
  const text = await shared("/today");
  assert.match(
    text,
    /^Battleship #\d+ {2}🔥 1\n26 shots, \d+% aim\n🧩 3:12\n(🟩+🌊*\n){5}http\S+\/d\/\w+$/u,
  );
  assert.equal(await shared(`/games/${id}`), text);
});
