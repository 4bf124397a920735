// A real page takes random taps, double taps, keys and typed squares, between
// late and lost answers, live updates, Back and reload. After every step it
// must show what the player has chosen. In the end the server must have exactly
// the turns that they confirmed, in order, each with its weapon.
// FUZZ_RUNS sets the number of games of each kind, and FUZZ_SEED their seed.

import assert from "node:assert/strict";
import { PagePlayer } from "./player.ts";
import { pick, seededRandom } from "@/engine/random.ts";
import { WEAPONS } from "@/engine/shot.ts";
import { browserTest, seat } from "@/tests/support/browser.ts";
import { allCells, Player, water } from "@/tests/support/player.ts";
import { useServer } from "@/tests/support/server.ts";
import { FATES, slowNetwork } from "@/tests/support/slow_network.ts";

const RUNS = Number(Deno.env.get("FUZZ_RUNS") ?? 1);
const SEED = Deno.env.get("FUZZ_SEED") ?? "1";
const STEPS = 45;

const site = useServer();

const TABLES = {
  "a hunt": { terms: {} },
  "a hunt with Tap twice": { terms: {}, tapsTwice: true },
  "Salvo": { terms: { opponent: "easy", turns: "salvo" } },
  "weapons": { terms: { opponent: "easy", turns: "weapons" } },
  "weapons against a friend, with Tap twice": {
    terms: { opponent: "friend", turns: "weapons" },
    tapsTwice: true,
  },
  "weapons on one device": { terms: { opponent: "local", turns: "weapons" } },
};

// Each action is given the game as the server has it, and these facts:
// `isBehind` while the page may not show that yet, `mayChoose` while a choice
// can be made, and `mayFire` while a turn is sure to be allowed.
const SINGLE_SHOTS = {
  async "press a square"(player, view, { mayChoose, mayFire }) {
    const { sight, weapon } = player.chosen;
    const [free] = player.freeSquares(view);
    const inSameRow = player.freeSquares(view, 30).find((it) =>
      weapon === "torpedo" && it[0] === sight[0]
    );
    const square = player.random() < 0.5 && (inSameRow ?? sight) || free;
    if (mayFire || mayChoose && !player.wouldFireAt(square)) {
      await player.pressSquare(view, square);
    }
  },
  async "press a square twice"(player, view, { mayFire }) {
    if (mayFire) await player.pressSquare(view, player.freeSquares(view)[0], 2);
  },
  async "type a square"(player, view, { mayFire }) {
    if (!mayFire) return;
    const squares = player.freeSquares(view);
    await player.type(squares);
    await player.page.keyboard.press("Enter");
    player.confirm(view, squares);
  },
  async "choose a weapon"(player, view, { mayChoose, unanswered }) {
    const isSpent = unanswered.some((it) => !it.includes("shot"));
    const isOffered = view.charge === 4 &&
      await player.page.locator("[name=weapon]:enabled").count() > 0;
    if (mayChoose && isOffered && !isSpent) {
      await player.chooseWeapon(
        pick(["", ...WEAPONS, ...WEAPONS], player.random),
      );
    }
  },
};

const VOLLEYS = {
  async "tick or untick a square"(player, view) {
    const { ticks } = player.chosen;
    // An answer can make the next volley smaller, but hardly by three ships.
    await player.tick(
      ticks.length < Math.max(1, view.volley - 3)
        ? player.freeSquares(view)[0]
        : pick(ticks, player.random),
    );
  },
  async "fire a volley"(player, view, { isBehind }) {
    if (isBehind) return;
    const isTyped = player.random() < 0.4;
    const untick = isTyped ? player.chosen.ticks : [];
    for (const square of untick) await player.tick(square);
    const more = player.freeSquares(
      view,
      view.volley - player.chosen.ticks.length,
    );
    const volley = [...player.chosen.ticks, ...more];
    if (isTyped) await player.type(more);
    else for (const square of more) await player.tick(square);
    player.steps.push("fire");
    if (isTyped && player.random() < 0.5) {
      await player.page.keyboard.press("Enter");
    } else {
      await player.press(
        player.page.locator("#volley"),
        pick([1, 2], player.random),
      );
    }
    player.confirm(view, volley);
  },
};

const MISHAPS = {
  "the page is seen again": ({ page }) =>
    page.evaluate(() => dispatchEvent(new Event("focus"))),
  async "the friend reacts"({ friend, id }) {
    await friend?.json(`/games/${id}/react`, { reaction: "nice" });
  },
  "reload": (player) => player.comeBack(() => player.page.reload()),
  "Back": (player) =>
    player.comeBack(async () => {
      await player.page.goto(`${site.url}/about`);
      await player.page.goBack();
    }),
};

async function sitDown(open, { terms, tapsTwice }, random) {
  const owner = new Player(site.url);
  const { id, invite } = await owner.start(terms);
  const friend = invite && new Player(site.url);
  await friend?.ok(invite, {});
  const isOneDevice = terms.opponent === "local";
  const sides = [owner, friend, isOneDevice && owner].filter(Boolean);
  if (terms.opponent) { for (const it of sides) await it.ready(id); }
  const page = await open({
    hasTouch: true,
    viewport: { width: 390, height: 844 },
  });
  page.on("dialog", (it) => it.accept());
  if (tapsTwice) {
    await page.context().addCookies([
      { name: "battleship-tap-twice", value: "yes", url: site.url },
    ]);
  }
  const player = new PagePlayer({
    ...{ page, owner, friend, id, random, tapsTwice, isOneDevice },
    kv: site.kv,
    network: await slowNetwork(page),
  });
  if (terms.turns === "weapons") await chargeWeapons(player);
  await seat(site, page, owner, id);
  return player;
}

/** Misses by HTTP, so that the page begins with a weapon to fire. */
async function chargeWeapons(player) {
  const { owner, id } = player;
  for (let view; (view = await answerByFriend(player)).charge < 4;) {
    const misses = await water(site.kv, id, 1 - (view.side ?? 0));
    const square = misses.find((it) => !player.spent[view.side ?? 0].has(it));
    await owner.fire(id, square);
    player.confirm(view, [square]);
  }
}

/** Has the friend fire if it is their turn, and gives the player's view. */
async function answerByFriend(player) {
  const view = await player.view();
  if (!player.friend || view.yourTurn) return view;
  await player.friend.fire(player.id, allCells()[view.incoming.length]);
  return player.view();
}

async function takeStep(player) {
  const { network, random, page, friend, isOneDevice } = player;
  const view = await (random() < 0.6 ? answerByFriend(player) : player.view());
  if (view.status !== "playing") return;
  const chance = random();
  if (chance < 0.12) {
    const name = pick(Object.keys(MISHAPS), random);
    player.steps.push(name);
    return MISHAPS[name](player);
  }
  if (chance < 0.3) {
    const fate = pick(FATES, random);
    player.steps.push(fate);
    return network.release(fate);
  }
  if (chance < 0.45 || (isOneDevice || friend || view.volley) && chance < 0.7) {
    player.steps.push("all is answered");
    await network.settle();
  }
  const now = await player.view();
  const unanswered = player.confirmed.slice(
    (await player.storedTurns()).length,
  );
  const isBehind = unanswered.length > 0 || await network.isPosting() ||
    await page.locator("[aria-busy]").count() > 0;
  // On one device, what is chosen before the answer belongs to the side before.
  const mayChoose = now.status === "playing" && !(isOneDevice && isBehind);
  const mayFire = mayChoose && now.yourTurn !== false && !(friend && isBehind);
  const actions = Object.values(view.volley ? VOLLEYS : SINGLE_SHOTS);
  if (!mayChoose) return;
  await pick(actions, random)(player, now, {
    isBehind,
    mayChoose,
    mayFire,
    unanswered,
  });
}

for (const [name, table] of Object.entries(TABLES)) {
  browserTest(
    `${name}: the server gets the turns that were confirmed, and no others`,
    async (open) => {
      let turns = 0;
      for (let run = 0; run < RUNS; run++) {
        const player = await sitDown(
          open,
          table,
          seededRandom(`${SEED} ${name} ${run}`),
        );
        const before = player.confirmed.length;
        try {
          for (let step = 0; step < STEPS; step++) {
            await takeStep(player);
            if ((await player.view()).status !== "playing") break;
            await player.assertChoiceIsShown();
          }
          await player.network.settle();
          const stored = await player.storedTurns();
          // Turns that were queued behind the game's last one are rightly dropped.
          const isOver = (await player.view()).status !== "playing";
          assert.deepEqual(
            stored,
            player.confirmed.slice(0, isOver ? stored.length : undefined),
          );
        } catch (cause) {
          throw new Error(
            `Run ${run}, after:\n${
              player.steps.slice(-14).join("\n")
            }\n${cause.message}`,
            { cause },
          );
        }
        turns += player.confirmed.length - before;
        await player.page.context().close();
      }
      assert.ok(turns >= 3 * RUNS, `only ${turns} turns were taken`);
    },
  );
}
