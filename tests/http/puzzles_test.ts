import assert from "node:assert/strict";
import {
  attemptPuzzle,
  PUZZLE_KINDS,
  solvePuzzle,
} from "@/engine/puzzles/puzzle.ts";
import { BANK, bankPuzzle } from "@/features/puzzles/bank.ts";
import { withIds } from "@/features/puzzles/id_set.ts";
import { puzzlesIn } from "@/features/puzzles/sets.ts";
import { useApp } from "@/tests/support/app.ts";
import { eventually } from "@/tests/support/eventually.ts";
import { linkDevice, Player, statusIn } from "@/tests/support/player.ts";
import { answerOverHttp, cellsFor } from "@/tests/support/puzzles.ts";

const site = useApp();
const firstOf = (kind, skip = 200) =>
  BANK.filter((it) => it.kind === kind)[skip].id;

Deno.test("only a first attempt is rated, and the answers come only at its end", async () => {
  for (const kind of PUZZLE_KINDS) {
    const [player, id] = [new Player(site.url), firstOf(kind)];
    const asked = await player.ok(`/puzzles/${id}`);
    assert.deepEqual([
      asked.rating,
      asked.solved,
      asked.answers,
      asked.puzzle.kind,
    ], [1000, null, undefined, kind]);
    assert.equal("misses" in asked.puzzle, kind === "corner");
    assert.doesNotMatch(
      (await player.send(`/puzzles/${id}`)).text,
      /class="heat|phantom/,
    );

    const failed = await answerOverHttp(player, id, false);
    assert.deepEqual([failed.solved, failed.answers], [
      false,
      solvePuzzle(bankPuzzle(id)).answers,
    ]);
    assert.ok(failed.rating < 1000);
    const retried = await answerOverHttp(player, id);
    assert.deepEqual([retried.solved, retried.rating], [true, failed.rating]);
  }
});

Deno.test("a corner goes on across reloads and says nothing early; a repeated key fires once", async () => {
  const [player, id] = [new Player(site.url), firstOf("corner")];
  const path = `/puzzles/${id}`;
  const [first, ...rest] = cellsFor(id);
  const going = await player.ok(path, { target: first, key: "k" });
  assert.deepEqual([
    going.solved,
    going.answers,
    going.rating,
    going.puzzle.shots.at(-1).cell,
  ], [null, undefined, 1000, first]);
  assert.deepEqual(await player.ok(path, { target: first, key: "k" }), going);
  assert.deepEqual(await player.ok(`${path}?again`), going);
  assert.doesNotMatch((await player.send(path)).text, /class="heat|phantom/);
  let last;
  for (const target of rest) last = await player.ok(path, { target });
  assert.ok(last.solved && last.rating > 1000);
});

Deno.test("Show me is a failure, and a bad id or cell changes nothing", async () => {
  const [player, id] = [new Player(site.url), firstOf("best")];
  const path = `/puzzles/${id}`;
  const { puzzle } = await player.ok(path);
  for (const bad of ["0", "01", "99999", "x"]) {
    assert.equal(
      await player.refusal(`/puzzles/${bad}`, { target: "A1" }),
      "404 not_found",
    );
  }
  assert.equal(
    await player.refusal(path, { target: "K11" }),
    "422 invalid_cell",
  );
  assert.equal(await player.refusal(path, {}), "422 invalid_cell");
  assert.equal(
    await player.refusal(path, { target: puzzle.shots[0].cell }),
    "409 already_fired",
  );
  assert.equal((await player.ok("/puzzles")).rating, 1000);
  const shown = await player.ok(path, { show: "yes" });
  assert.ok(shown.solved === false && shown.rating < 1000);
  assert.equal((await answerOverHttp(player, id)).rating, shown.rating);
});

Deno.test("the next puzzle waits to be answered, starts easy, is never seen twice, and is rated in turn", async () => {
  const player = new Player(site.url);
  const ids = [];
  for (let done = 0; done < 25; done++) {
    const { puzzle: { id } } = await player.ok("/puzzles");
    assert.equal((await player.ok("/puzzles")).puzzle.id, id);
    await answerOverHttp(player, id, done % 3 !== 2);
    ids.push(id);
  }
  assert.equal(new Set(ids).size, 25);
  assert.equal(
    bankPuzzle(ids[0]).difficulty,
    BANK.find(({ kind }) => kind === "sure").difficulty,
  );
  await eventually(async () => {
    const [solved, failed] = await site.kv.getMany(
      [22, 23].map((at) => ["puzzle", Number(ids[at])]),
    );
    assert.ok(
      solved.value.rating < bankPuzzle(ids[22]).difficulty &&
        failed.value.rating > bankPuzzle(ids[23]).difficulty,
    );
  });
});

Deno.test("two answers at once are rated once", async () => {
  const [player, id] = [new Player(site.url), firstOf("sure")];
  await player.ok("/puzzles");
  await Promise.all(
    [true, false, true].map((isRight) => answerOverHttp(player, id, isRight)),
  );
  assert.equal((await player.ok("/record/download")).puzzles.history.length, 1);
});

Deno.test("today's three are everybody's; linking keeps all that was seen and the better-founded rating", async () => {
  const [phone, laptop] = [new Player(site.url), new Player(site.url)];
  const ids = (await phone.ok("/puzzles/today")).puzzles.map(({ id }) => id);
  assert.deepEqual(
    (await laptop.ok("/puzzles/today")).puzzles.map(({ id }) => id),
    ids,
  );
  await answerOverHttp(phone, ids[0], false);
  const { rating } = await answerOverHttp(phone, ids[1]);
  await answerOverHttp(laptop, ids[2]);
  await linkDevice(laptop, phone);
  assert.deepEqual(
    (await laptop.ok("/puzzles/today")).puzzles.map(({ solved }) => solved),
    [false, true, true],
  );
  assert.equal((await laptop.ok("/puzzles")).rating, rating);
});

Deno.test("a press on a board that has moved on changes nothing, and an unfinished corner is the next puzzle", async () => {
  const [player, id] = [new Player(site.url), firstOf("corner")];
  const path = `/puzzles/${id}`;
  const stale = await player.formOn(path);
  const [first, ...rest] = cellsFor(id);
  await player.ok(path, { target: first });
  assert.equal((await player.ok("/puzzles")).puzzle.id, String(id));
  assert.equal(
    await player.refusal(path, { stage: "J10", target: rest[0] }),
    "409 game_changed",
  );
  for (const target of rest) await player.ok(path, { target });
  assert.equal(
    await player.refusal(path, { ...stale, show: "yes" }),
    "409 game_changed",
  );
  assert.equal((await player.ok(path)).solved, true);
});

Deno.test("a lesson's exercise is unrated, and is cleared at any try", async () => {
  const player = new Player(site.url);
  const [id] = puzzlesIn("too-dense");
  const path = `/puzzles/${id}?set=too-dense`;
  const missed = await player.ok(path, { show: "yes" });
  const solved = await player.ok(path, { target: missed.answers[0] });
  assert.deepEqual([missed.rating, solved.rating, solved.solved], [
    1000,
    1000,
    true,
  ]);
  const [other] = puzzlesIn("no-fit");
  assert.equal(
    (await player.ok(`/puzzles/${other}?set=no-fit`, { show: "yes" })).rating,
    1000,
  );
  const symbols = (await player.send("/learn")).text.match(/[●×○]/g).join("");
  assert.equal(symbols, "○○○○○○○○○●○○○○○");
  assert.match(
    (await player.send("/puzzles")).text,
    /<main.*href="\/learn".*<\/main>/s,
  );
});

Deno.test("quick taps in a corner puzzle all count, and a wrong one is explained by what it rules out", async () => {
  const player = new Player(site.url);
  const puzzle = bankPuzzle(BANK.findLast(({ kind }) => kind === "corner").id);
  const path = `/puzzles/${puzzle.id}`;
  const cells = [];
  for (let attempt; (attempt = attemptPuzzle(puzzle, cells)).solved === null;) {
    cells.push(attempt.solution.answers[0]);
  }
  let answer;
  for (const target of cells) {
    answer = await player.ok(path, { target, stage: "" });
  }
  assert.equal(answer.solved, true);
  await player.ok(path, { show: "yes" });
  assert.match(
    statusIn((await player.send(path)).text),
    /A miss at \w+ rules out \d+ of the \d+ places/,
  );
});

Deno.test("when the bank is finished, its puzzles come round again, unrated", async () => {
  const player = new Player(site.url);
  const { rating } = await player.ok("/puzzles/1", { show: "yes" });
  const key = ["visitor", player.id, "puzzles"];
  const { value } = await site.kv.get(key);
  await site.kv.set(key, {
    ...value,
    next: 1,
    seen: withIds("0", ...BANK.map(({ id }) => id)),
  });
  for (const id of ["1", "2", "3"]) {
    assert.equal((await player.ok("/puzzles")).puzzle.id, id);
    assert.equal(
      (await player.ok(`/puzzles/${id}`, { show: "yes" })).rating,
      rating,
    );
  }
});
