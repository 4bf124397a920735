// Every figure is true, and is the same on every page.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readSheet } from "read-excel-file/universal";
import { customRules, LITTLE_RULES } from "@/engine/custom_rules.ts";
import { RULES } from "@/engine/rules.ts";
import {
  aimFigure,
  aimVerdict,
  characterAims,
  whyUnjudged,
} from "@/features/coach/aim.ts";
import { MISSION } from "@/features/voyage/attempts.ts";
import { english } from "@/messages/languages.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { workbookJob } from "@/features/groups/spreadsheet.ts";
import { startAppAt, useApp } from "@/tests/support/app.ts";
import { huntAs, textOf, winHunt } from "@/tests/support/hunts.ts";
import {
  allCells,
  friendGame,
  peek,
  Player,
  statusIn,
  UPDATE,
  water,
} from "@/tests/support/player.ts";
import { rightAnswer } from "@/tests/support/solitaire.ts";

const site = useApp();

const VERDICT =
  /Superb aim|Good aim|Fair aim|Room to improve|The Cadet still aims better|You out-aimed the \w+|You aim like the \w+/;

/** The aim's figure and verdict on the ending, the review and You. */
function aimOnEachPage(player, id) {
  return Promise.all(
    [`/games/${id}?aim`, `/games/${id}/review`, "/record"].map(async (path) => {
      const text = await textOf(player, path);
      return `${text.match(/([>\d]+%) aim/)?.[1]} ${text.match(VERDICT)?.[0]}`;
    }),
  );
}

Deno.test("the ending, the review and You give one figure and one verdict", async () => {
  const crowded = { rules: "custom", size: 6, ships: "5,4,3,3,2" };
  const games = [
    ["easy", { rules: "classic" }, RULES.classic, /Cadet|Bosun/],
    ["hard", { rules: "skirmish" }, RULES.skirmish, /Lieutenant|Bosun/],
    [
      "easy",
      { rules: "little" },
      LITTLE_RULES,
      /Cadet|Bosun|Lieutenant|undefined/,
    ],
    // The characters have not been measured on this board.
    [
      "easy",
      crowded,
      customRules(6, [5, 4, 3, 3, 2], true),
      /(Superb|Good|Fair) aim|improve/,
    ],
  ];
  for (const [level, fields, rules, expected] of games) {
    const player = new Player(site.url);
    const { id } = await huntAs(
      level,
      player,
      await player.start(fields),
      rules,
    );
    // A small child's ending has no numbers.
    const [ending, ...others] = (await aimOnEachPage(player, id)).slice(
      fields.rules === "little" ? 1 : 0,
    );
    for (const other of others) assert.equal(other, ending);
    assert.match(ending, expected);
  }
});

Deno.test("a verdict changes where its figure does", () => {
  const characters = characterAims(["classic"]);
  const verdicts = (compared, ...aims) =>
    aims.map((aim) => aimVerdict(english, { ...compared, aim }));
  assert.deepEqual(
    verdicts({ characters }, 0.564, 0.566, 0.724, 0.726, 0.944, 0.946),
    [
      "The Cadet still aims better",
      "You out-aimed the Cadet",
      "You out-aimed the Cadet",
      "You out-aimed the Bosun",
      "You out-aimed the Bosun",
      "You aim like the Lieutenant",
    ],
  );
  assert.deepEqual(verdicts({}, 0.69, 0.7, 0.81, 0.82, 0.91, 0.92), [
    "Room to improve",
    "Fair aim",
    "Fair aim",
    "Good aim",
    "Good aim",
    "Superb aim",
  ]);
  assert.deepEqual(verdicts({ theirs: 0.7 }, 0.69, 0.702, 0.71), [
    "They had the better aim",
    "Fair aim",
    "You had the better aim",
  ]);
  assert.deepEqual([0.999, 1].map((it) => aimFigure(english, it)), [
    "99%",
    "100%",
  ]);
  assert.equal(characterAims(["classic", undefined]), undefined);
});

Deno.test("You has every game's aim under any rules, and a trend from the third", async () => {
  const player = new Player(site.url);
  for (const [count, rules] of ["classic", "classic", "sea-battle"].entries()) {
    await winHunt(site.kv, player, await player.start({ rules }));
    const text = await textOf(player, "/record");
    assert.equal(text.match(/\d+% aim\./g).length, count + 1);
    assert.equal(/[↗↘→]/.test(text), count === 2);
  }
  assert.match(await textOf(player, "/record"), /average over 3 games/);
});

Deno.test("a game that is short, given up or hinted has no aim, and its review says why", async () => {
  const player = new Player(site.url);
  const games = {
    async "too few shots"({ id }) {
      await player.fire(id, ...(await water(site.kv, id)).slice(0, 9));
      await player.ok(`/games/${id}/resign`, {});
    },
    async "played to its end"({ id }) {
      await player.fire(id, ...(await water(site.kv, id)).slice(0, 10));
      await player.ok(`/games/${id}/resign`, {});
    },
    async "with hints gets no aim score"(view) {
      await player.ok(`/games/${view.id}/hint`, {});
      await winHunt(site.kv, player, view);
    },
  };
  for (const [why, play] of Object.entries(games)) {
    const view = await player.start();
    await play(view);
    assert.ok(
      (await textOf(player, `/games/${view.id}/review`)).includes(why),
      why,
    );
    assert.deepEqual(
      new Set(await aimOnEachPage(player, view.id)),
      new Set(["undefined undefined"]),
    );
  }
});

Deno.test("a duel that the other side gives up has no aim for either", async () => {
  const { id, first, second } = await friendGame(site.url);
  for (const target of allCells().slice(0, 10)) {
    for (const it of [first, second]) await it.fire(id, target);
  }
  await second.ok(`/games/${id}/resign`, {});
  assert.equal(
    (await first.ok(`/games/${id}/review`)).review.unjudged,
    "gaveUp",
  );
  assert.deepEqual((await first.ok("/record/download")).reviews, []);
});

Deno.test("aims that an earlier release noted follow today's rules too", async () => {
  const player = new Player(site.url);
  const givenUp = await player.start({ target: "A1" });
  await player.ok(`/games/${givenUp.id}/resign`, {});
  const { id } = await huntAs("medium", player, await player.start());
  const before = await aimOnEachPage(player, id);
  const key = ["visitor", player.id, "totals"];
  const { value } = await site.kv.get(key);
  const lessons = [{ game: givenUp.id, kinds: [], at: 1, aim: 1 }, {
    ...value.lessons[0],
    scale: undefined,
  }];
  await site.kv.set(key, { ...value, lessons });
  assert.deepEqual(await aimOnEachPage(player, id), before);
});

Deno.test("par is the same on the ending, in the review and in the JSON", async () => {
  const player = new Player(site.url);
  for (const view of [await player.start(), await player.ok("/daily", {})]) {
    const { id } = await winHunt(site.kv, player, view, 6);
    const { review } = await player.ok(`/games/${id}/review`);
    for (const path of [`/games/${id}`, `/games/${id}/review`]) {
      assert.ok(
        (await textOf(player, path)).includes(`Par is ${review.par}.`),
        path,
      );
    }
  }
  const { id } = await winHunt(
    site.kv,
    player,
    await player.start({ rules: "little" }),
  );
  assert.equal((await player.ok(`/games/${id}/review`)).review.par, null);
});

Deno.test("there is one streak, which survives one missed day and not two", async () => {
  await using server = await startAppAt("2027-03-01T12:00Z", {}, true);
  const player = new Player(server.url);
  const puzzle = await player.ok("/solitaire/today");
  await player.ok(`/solitaire/${puzzle.id}`, rightAnswer(puzzle));
  for (
    const [time, days] of [["2027-03-03T23:59Z", 1], ["2027-03-04T00:00Z", 0]]
  ) {
    server.setClock(time);
    const { streak, totals } = await player.ok("/record/download");
    const today = await player.ok("/today");
    assert.deepEqual([streak.days, totals.streak, today.streak], [
      days,
      days,
      days,
    ]);
    assert.deepEqual([streak.longest, totals.longestStreak], [1, 1]);
  }
});

Deno.test("Help does not claim that luck leaves aim alone", async () => {
  const text = await textOf(new Player(site.url), "/help");
  assert.match(text, /Luck matters far less.*It is an estimate where/);
});

Deno.test("a mission's ending keeps the best stars, and shows none before they are known", async () => {
  const player = new Player(site.url);
  await player.send("/");
  await site.kv.set(["visitor", player.id, "voyage"], {
    version: 1,
    stars: [3],
    unjudged: [],
  });
  const view = await player.ok("/voyage/1", {});
  const [last, ...ships] = await peek(site.kv, view.id);
  await player.fire(view.id, ...ships, ...await water(site.kv, view.id, 1, 6));
  const { text } = await player.send(
    `/games/${view.id}`,
    { target: last },
    UPDATE,
  );
  assert.ok(JSON.parse(text).restUrl);
  assert.doesNotMatch(text, /\d stars?|another star/);
  const ending = await textOf(player, `/games/${view.id}`);
  assert.match(ending, /Your best is still 3 stars/);
  assert.doesNotMatch(ending, /another star/);
});

Deno.test("a mission is judged however few its single shots, and another game from ten", () => {
  const firing = (count) => ({
    shots: [...Array(count).fill({}), { weapon: "airstrike" }],
  });
  assert.deepEqual(
    [[MISSION, 4], [CASUAL, 9], [CASUAL, 10]].map(([kind, count]) =>
      whyUnjudged(
        kind,
        { terms: {}, phase: { is: "over", reason: "sunk" } },
        firing(count),
      )
    ),
    [undefined, "tooFew", undefined],
  );
});

Deno.test("the odds ask which ship sank when several could have", async () => {
  const player = new Player(site.url);
  const tap = async (path, cell) =>
    (await player.send(path, { tool: "sunk", cell })).headers.get("location");
  const asked = await tap("/odds?hit=F6+F7+F8", "F5");
  assert.match(
    await textOf(player, asked),
    /Which ship sank.*F5 to F6.*F5 to F7.*F5 to F8/,
  );
  assert.match(
    (await player.send(asked)).text,
    /href="[^"]*hit=F7\+F8&amp;sunk=F5-F6/,
  );
  assert.match(await tap("/odds?hit=F6", "F5"), /sunk=F5-F6/);
  assert.match(
    await tap("/odds?rules=sea-battle&hit=F6+F7+F8", "F5"),
    /sunk=F5-F8/,
  );
});

Deno.test("a wreck is typed in the page's own letters, and correcting it keeps its other hits", async () => {
  const player = new Player(site.url);
  player.otherCookies = "battleship-language=ru";
  const fields = await player.formOn("/odds?sunk=C2-C5", 'action="/odds"');
  assert.match((await player.send("/odds?sunk=C2-C5")).text, /value="В2-В5"/);
  const query = new URLSearchParams({ ...fields, sunk: "В2-В4" });
  const { text } = await player.send(`/odds?${query}`, undefined, UPDATE);
  assert.match(JSON.parse(text).url, /&hit=C5&sunk=C2-C4$/);
});

Deno.test("rooms and challenges refuse a name that looks like a taken one", async () => {
  const owner = new Player(site.url);
  const draft = await owner.start({ opponent: "challengers" });
  const { challenge } = await owner.ok(`/games/${draft.id}/challenge`, {});
  const { room } = await owner.ok("/rooms", {});
  for (const group of [room, challenge]) {
    await new Player(site.url).ok(group, { name: "Ann" });
    for (const name of ["Ann", "\u0410nn", "Captain Otter 12"]) {
      assert.equal(
        await new Player(site.url).refusal(group, { name }),
        "422 invalid_field",
        name,
      );
    }
    await new Player(site.url).ok(group, { name: "Anna" });
  }
  const saved = new Player(site.url);
  await saved.ok("/record/name", { name: "Ann" });
  await saved.ok(challenge, {});
  const { unfinished } = await owner.ok(challenge);
  assert.equal(new Set(unfinished.map(({ name }) => name)).size, 3);
});

Deno.test("a workbook escapes what a spreadsheet would read as an escape", async () => {
  const bytes = await workbookJob.work({
    headings: ["Name"],
    rows: [["_x0041_nn"]],
  });
  const [, [stored]] = await readSheet(Buffer.from(bytes));
  assert.equal(stored, "_x0041_nn");
});

Deno.test("New game in a review starts one, though an old hunt is unfinished", async () => {
  const player = new Player(site.url);
  const old = await player.start({ target: "A1" });
  const { id } = await huntAs("hard", player, await player.start());
  const fields = await player.formOn(`/games/${id}/review`, 'action="/games"');
  const view = await player.ok("/games", fields);
  assert.deepEqual([view.guesses, view.id === old.id], [0, false]);
});

Deno.test("a round that the host ends says so", async () => {
  const [host, pupil] = [new Player(site.url), new Player(site.url)];
  const { room } = await host.ok("/rooms", {});
  await pupil.ok(room, {});
  await host.ok(`${room}/start`, {});
  const { id } = await pupil.fire((await pupil.ok(room)).game, "A1");
  await host.ok(`${room}/end`, {});
  assert.match(
    statusIn((await pupil.send(`/games/${id}`)).text),
    /The host ended the round/,
  );
});
