// A family of five, in three time zones and with one device that has no script,
// plays for two weeks. Every table is compared with sums that are made here.

import assert from "node:assert/strict";
import { DAY } from "@/server/days.ts";
import {
  browserTest,
  fire,
  follow,
  violations,
  visit,
} from "@/tests/support/browser.ts";
import { peek, Player, water } from "@/tests/support/player.ts";
import { startServerAt } from "@/tests/support/server.ts";

// A Monday, at an hour at which it is Monday in all three zones.
const START = Date.parse("2027-03-01T11:00Z");
const FAMILY = [
  ["Ann", "Europe/London"],
  ["Ben", "America/New_York"],
  ["Cat", "Asia/Tokyo"],
  ["Dan", "Europe/London"],
  ["Gran", "America/New_York"],
];
// Dan misses every third day, and Gran plays only twice a week.
const plays = (name, day) =>
  name === "Dan" ? day % 3 !== 2 : name !== "Gran" || day % 7 < 2;
const percent = (aim) => Math.min(99, Math.round(100 * aim));

const rowsOf = async (page, id) =>
  (await page.locator(`#${id} tbody tr`).allInnerTexts()).map((it) =>
    it.replace(/[^\w%–]+/gu, " ").trim()
  );

function ranked(rows, scoreOf) {
  return rows.map((row) => ({
    ...row,
    rank: 1 + rows.filter((it) => scoreOf(it) > scoreOf(row)).length,
  }));
}

function weekOf(members, monday) {
  const rows = members.flatMap(({ name, results }) => {
    const aims = results.slice(monday, monday + 7).flatMap((it) =>
      it?.aim ?? []
    );
    return aims.length < 3 ? [] : [{
      name,
      days: aims.length,
      aim: percent(aims.reduce((a, b) => a + b) / aims.length),
    }];
  });
  return ranked(rows, ({ aim }) => aim);
}

browserTest(
  "a family's tables are right on every day of two weeks",
  async (open) => {
    await using server = await startServerAt(START, {}, true);
    using kv = await Deno.openKv(server.db);
    const members = [];
    for (const [name, timezoneId] of FAMILY) {
      const page = await open({
        timezoneId,
        javaScriptEnabled: name !== "Gran",
        viewport: { width: 360, height: 640 },
      });
      await visit(page, `${server.url}/about`);
      const cookie = (await page.context().cookies()).find((it) =>
        it.name === "battleship"
      );
      const player = Object.assign(new Player(server.url), {
        cookie: `battleship=${cookie.value}`,
        // Without script, the server is not told the time zone.
        otherCookies: page.scripted && `battleship-zone=${timezoneId}`,
      });
      members.push({ name, page, player, results: [] });
    }
    const [ann, , cat] = members;
    await ann.player.ok("/record/name", { name: "Ann" });

    async function playHunt(member, day) {
      const { player, page } = member;
      const { id } = await player.ok("/daily", {});
      const misses = 5 + (7 * day + 5 * members.indexOf(member)) % 11;
      const [last, ...hits] = await peek(kv, id);
      await player.fire(
        id,
        ...(await water(kv, id)).slice(day, day + misses),
        ...hits,
      );
      if (day > 0) await player.fire(id, last);
      else {await visit(page, `${server.url}/daily`).then(() =>
          fire(page, last)
        );}
      const { review } = await player.ok(`/games/${id}/review`);
      await player.ok("/today");
      member.results[day] = { shots: 17 + misses, aim: review.accuracy };
    }

    async function assertTables(viewer, day) {
      const circle = viewer === ann ? members : [viewer, ann];
      const named = (name) => name === viewer.name ? "You" : name;
      await visit(viewer.page, `${server.url}/today`);
      const played = circle.flatMap(({ name, results }) =>
        results[day] ? [{ name, ...results[day] }] : []
      );
      if (!viewer.results[day]) {
        assert.match(
          await viewer.page.textContent("#friends-today"),
          /^Ann has played\. Finish one of/,
        );
        return;
      }
      const today = await rowsOf(viewer.page, "friends-today");
      assert.deepEqual(
        today.toSorted(),
        [
          ...ranked(played, ({ shots }) => -shots).map((it) =>
            `${it.rank} ${named(it.name)} ${it.shots} ${percent(it.aim)}% – –`
          ),
          ...circle.filter(({ results }) => !results[day]).map(({ name }) =>
            `${name} – – – –`
          ),
        ].sort(),
        `day ${day}`,
      );
      assert.deepEqual(
        today.map((it) => parseInt(it) || 9),
        today.map((it) => parseInt(it) || 9).sort(),
      );
      assert.deepEqual(
        (await rowsOf(viewer.page, "friends-week")).sort(),
        weekOf(circle, day - day % 7).map((it) =>
          `${it.rank} ${named(it.name)} ${it.aim}% ${it.days}`
        ).sort(),
      );
      const winners = day < 7
        ? []
        : weekOf(circle, 0).filter(({ rank }) => rank === 1);
      const [, said = ""] = (await viewer.page.textContent("#week")).match(
        /Last week's winner: (.*?)\./,
      ) ?? [];
      assert.deepEqual(
        said.split(/, | and /).filter(Boolean).sort(),
        winners.map(({ name }) => named(name)).sort(),
      );
    }

    await playHunt(ann, 0);
    await visit(ann.page, `${server.url}/today`);
    const shared = await ann.page.getAttribute("[data-passes]", "data-passes");
    assert.doesNotMatch(shared.replace(/http.*/, ""), /[A-J]\d/);
    for (const { page, name } of members.slice(1)) {
      await visit(page, shared.split("\n").at(-1));
      await page.getByLabel("Your name").fill(name);
      await follow(page, "Play and compare");
      assert.match(page.url(), /\/daily$/);
    }
    for (let day = 0; day < 14; day++) {
      server.setClock(START + day * DAY);
      for (const member of members) {
        if (plays(member.name, day) && !member.results[day]) {
          await playHunt(
            member,
            day,
          );
        }
      }
      for (const viewer of [ann, members[1 + day % 4]]) {
        await assertTables(
          viewer,
          day,
        );
      }
    }
    assert.deepEqual(await violations(ann.page), []);

    // It is already Monday in Tokyo, and Cat's new day is not Ann's Sunday.
    server.setClock(START + 13 * DAY + 6 * 3_600_000);
    await playHunt(cat, 14);
    await assertTables(ann, 13);
    assert.equal((await ann.player.ok("/today")).streak, 14);
  },
);
