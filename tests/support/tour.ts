import { customRules } from "@/engine/custom_rules.ts";
import { chooseShot, seededRandom } from "@/engine/mod.ts";
import {
  cell,
  fire,
  follow,
  followFromMore,
  gameId,
  newGame,
  settled,
  statusSays,
  typeCell,
  visit,
} from "@/tests/support/browser.ts";
import { allCells } from "@/tests/support/player.ts";
import { answerOnPage } from "@/tests/support/puzzles.ts";

const ANYONE = {
  opponent: "anyone",
  rules: "classic",
  turns: "alternate",
  clock: "86400",
};

/** The rules of a game's JSON, as the engine takes them. */
function rulesOf({ rules, size, ships, touching }) {
  return rules === "custom"
    ? customRules(size, ships.split(",").map(Number), touching === "yes")
    : rules;
}

/**
 * Plays on, as a middling player would, for this many shots or to the end.
 * With `spare`, it stops when only that many ships are left afloat.
 */
export async function playOn(page, shots = 100, spare = 0, shoot = fire) {
  const random = seededRandom(1);
  for (let fired = 0; fired < shots; fired++) {
    const view = await page.evaluate(async () => {
      const headers = { accept: "application/json" };
      return (await fetch(location.pathname, { headers })).json();
    });
    const afloat = view.fleet.filter(({ sunk }) => !sunk).length;
    if (view.status !== "playing" || afloat <= spare) return;
    await shoot(page, chooseShot("medium", rulesOf(view), view.shots, random));
  }
}

/** As `playOn`, but quickly: by JSON, and then the page is loaded again. */
async function skipOn(page, shots = 100, spare = 0) {
  await playOn(page, 1);
  await playOn(
    page,
    shots - 1,
    spare,
    (_, target) =>
      page.request.post(page.url(), {
        form: { target },
        headers: { accept: "application/json" },
      }),
  );
  await visit(page, page.url());
}

/** Walks through every kind of screen, calling `look(name, page)` on each. */
export async function tour(url, page, friend, look) {
  const at = async (name, path) => {
    await visit(page, url + path);
    await look(name, page);
  };
  await at("empty", "/");
  await at("record-empty", "/record");
  await visit(page, url);
  await skipOn(page, 22, 1);
  await look("classic", page);
  await typeCell(page, "K11");
  await statusSays(page, "no row K");
  await look("refused", page);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Hint" }).click();
  await statusSays(page, "Hint:");
  await look("hint", page);
  await page.click("#more");
  await look("more", page);
  // A game with a hint has no aim, so the ending is another game's.
  await visit(page, (await page.request.post(`${url}/games`)).url());
  await skipOn(page);
  await page.locator(".aim-bar").first().waitFor({ state: "attached" });
  await look("won", page);
  const won = gameId(page);
  await followFromMore(page, "Replay link");
  await follow(page, "Make a link");
  await look("share", page);
  await visit(friend, `${await page.inputValue("textarea")}?shot=20`);
  await look("replay", friend);
  await follow(page, "on this fleet");
  await visit(friend, page.url());
  await look("dared", friend);
  await follow(friend, "Take the challenge");
  await skipOn(friend);
  await look("dared-over", friend);
  await follow(friend, "See the challenge", "link");
  await look("results", friend);
  await statusSays(page, "1 player has finished");
  await look("challenge", page);
  await at("log", `/games/${won}/log`);
  await at("proof", `/games/${won}/proof`);
  await at("challenges", "/c");
  await at("archive", "/daily/archive");
  await at("review", `/games/${won}/review`);
  await at("review-numbers", `/games/${won}/review?shot=14&numbers=on`);
  await at("retry", `/games/${won}/review?shot=14&try=`);
  await at("learn", "/learn");
  await at("puzzle", "/puzzles");
  await visit(page, `${url}/puzzles/today`);
  for (const name of ["puzzle-wrong", "puzzle-right", "puzzle-cornered"]) {
    await answerOnPage(page, name !== "puzzle-wrong");
    await look(name, page);
    await follow(page, /Next puzzle|See how/, "link");
  }
  await look("puzzles-today", page);
  await visit(page, `${url}/today`);
  await visit(
    friend,
    (await page.getAttribute("[data-passes]", "data-passes")).split("\n").at(
      -1,
    ),
  );
  await look("day-link", friend);
  await follow(friend, "Play and compare");
  await at("today-friends", "/today");

  await visit(page, `${url}/?rules=skirmish`);
  await skipOn(page, 22, 1);
  await look("skirmish", page);
  await followFromMore(page, "Give up");
  await look("confirm", page);
  await follow(page, "Yes, give up");
  await look("gave-up", page);
  await follow(page, "No");
  await look("goodbye", page);

  await newGame(page, url, {
    opponent: "hard",
    rules: "sea-battle",
    turns: "streak",
  });
  await look("placing", page);
  await page.getByRole("button", { name: "Ready" }).click();
  await cell(page, "A1").and(page.locator("[name=target]")).waitFor();
  await skipOn(page, 24);
  await look("duel", page);
  if (await page.isVisible(".inset label")) {
    await page.click(".inset label");
    await look("enlarged", page);
    await page.click(".inset label");
  }
  await skipOn(page);
  await page.locator(".aim-bar").first().waitFor({ state: "attached" });
  await look("duel-over", page);
  await at("duel-review", `/games/${gameId(page)}/review?shot=9`);

  await newGame(page, url, { opponent: "admiral", turns: "salvo" });
  await page.click("#ready");
  for (const name of ["C3", "E6", "H4"]) {
    await page.check(`.board input[value=${name}]`);
  }
  await look("salvo", page);

  await at(
    "custom",
    "/games?rules=custom&size=12&ships=7,5,4,4,3,3,2,2,1,1&opponent=easy",
  );
  await follow(page, "Start game");
  await page.click("#ready");
  await page.check(".board input[value=L12]");
  await look("largest", page);
  await at("little", "/?rules=little");
  await fire(page, "A1");
  for (const target of allCells(6)) {
    await page.request.post(page.url(), { form: { target }, maxRedirects: 0 });
  }
  await visit(page, page.url());
  await look("little-over", page);

  await newGame(page, url, {
    opponent: "friend",
    rules: "sea-battle",
    turns: "alternate",
  });
  await look("inviting", page);
  await visit(friend, await page.inputValue("textarea"));
  await follow(page, "Hide your fleet", "link");
  await look("inviting-fleet", page);
  await look("invitation", friend);
  await follow(friend, "Join the game");
  await friend.getByRole("button", { name: "Ready" }).click();
  await statusSays(friend, "Your fleet is ready");
  await look("waiting", friend);
  await at("friends", "/friends");

  await newGame(friend, url, { opponent: "local" });
  for (const name of ["Player 1", "Player 2"]) {
    if (name === "Player 1") await look("cover", friend);
    await follow(friend, `I am ${name}`, "link");
    await friend.click("#ready");
  }
  await cell(friend, "C3").and(friend.locator("[name=target]")).click();
  await statusSays(friend, "C3");
  await look("shared", friend);

  await newGame(friend, url, ANYONE);
  const queued = friend.url();
  await look("queue", friend);
  await follow(friend, "Puzzles", "link");
  await look("place-kept", friend);
  await visit(friend, queued);
  await newGame(page, url, ANYONE);
  // The waiting page is redrawn when its partner arrives, so load it afresh.
  await visit(friend, page.url());
  for (const it of [page, friend]) {
    await it.click("#ready");
    await it.locator("#ready:enabled").waitFor({ state: "detached" });
  }
  await friend.click("#reactions");
  await look("reactions", friend);
  await friend.getByRole("button", { name: "Good luck!" }).click();
  await statusSays(page, "Good luck");
  await look("stranger", page);
  await at("teachers", "/teachers");
  await page.locator("[action='/games']:has([name=labels]) button").click();
  await page.waitForURL(/games/);
  await settled(page);
  await look("coordinates", page);
  await visit(page, `${url}/teachers`);
  await page.getByRole("button", { name: "Open a room" }).last().click();
  await page.waitForURL(/rooms\//);
  await visit(friend, page.url());
  await look("room-join", friend);
  await friend.fill("[name=name]", "Maximiliane Wolfgang");
  await follow(friend, "Join");
  await statusSays(page, "1 player has joined");
  await look("room-lobby", page);

  await follow(page, "Start");
  await friend.waitForURL(/games/);
  await settled(friend);
  await skipOn(friend, 12, 1);
  await look("room-race", page);
  await follow(page, "Manage", "link");
  await look("room-manage", page);
  await follow(page, "Back to the room", "link");
  await follow(page, "End the round", "link");
  await follow(page, "End the round");
  await look("room-finale", page);
  await follow(page, "Overall", "link");
  await look("room-overall", page);
  await at("odds", "/odds?miss=A1&hit=E5&sunk=B2-B4");
  await at("settings", "/settings");
  await follow(page, "Use on another device");
  await look("device-link", page);
  await visit(friend, page.url());
  await look("device-join", friend);

  await at("recovery", "/recovery");
  await follow(page, "Make a code");
  await look("recovery-code", page);
  await at("awaited", "/");
  await at("solitaire", "/solitaire?level=expert");
  await at("offline", "/offline");
  await at("voyage", "/voyage");
  await follow(page, "Play");
  await playOn(page, 9, 1);
  await page.waitForSelector("#meter:not(.behind)");
  await look("mission", page);
  await skipOn(page);
  await page.locator(".aim-bar").first().waitFor({ state: "attached" });
  await look("mission-over", page);
  await at("daily", "/daily");
  await skipOn(page);
  await look("daily-over", page);
  await at("today", "/today");
  await at("new-game", "/games");
  for (const it of ["computer", "friend", "group", "solo"]) {
    await at(`new-${it}`, `/games?with=${it}`);
  }
  await at("record", "/record");
  await at("erase", "/record/erase");
  await at("help", "/help");
  await at("about", "/about");
  await at("language", "/language");
  await at("missing", "/nowhere");
}
