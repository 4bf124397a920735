import { clearGame, linkDevice, Player } from "@/tests/support/player.ts";
import { newSubscription } from "@/tests/support/push.ts";
import { rightAnswer } from "@/tests/support/solitaire.ts";

/**
 * Has `player` use every feature, with `friend` where it takes two. Gives the
 * games' ids by name.
 */
export async function playEverything(kv, player, friend) {
  const games = {};
  const start = async (name, fields) =>
    games[name] = (await player.start(fields)).id;
  const clear = (who, id) => clearGame(kv, who, id, 9);
  await player.ok("/record/name", { name: "Everything" });

  await clear(player, await start("won"));
  await player.ok(`/games/${games.won}/review`);
  await player.send(`/games/${games.won}?aim`);
  await player.ok(`/games/${games.won}/share`, {});
  const { challenge } = await player.ok(`/games/${games.won}/challenge`, {});
  await clear(friend, (await friend.ok(challenge, { name: "Friend" })).id);

  const draft = await friend.start({ opponent: "challengers" });
  const dare = await friend.ok(`/games/${draft.id}/challenge`, {});
  games.dared = (await player.ok(dare.challenge, { name: "Everything" })).id;
  await clear(player, games.dared);

  games.daily = (await player.ok("/daily", {})).id;
  await clear(player, games.daily);
  await player.send(`/games/${games.daily}`);

  const ofDaily = await player.ok(`/games/${games.daily}/challenge`, {});
  await friend.ok(ofDaily.challenge, {});
  await player.ok("/puzzles/1", { show: "yes" });
  games.mission = (await player.ok("/voyage/1", {})).id;
  await clearGame(kv, player, games.mission);
  await player.ok("/voyage");
  const solitaire = await player.ok("/solitaire/today");
  await player.ok(`/solitaire/${solitaire.id}`, rightAnswer(solitaire));
  await friend.ok((await player.ok("/today")).link, {});
  const { room: hosted } = await player.ok("/rooms", {});
  await friend.ok(hosted, { name: "Friend" });
  const { room } = await friend.ok("/rooms", {});
  await player.ok(room, { name: "Everything" });
  await friend.ok(`${room}/start`, {});
  games.round = (await player.ok(room)).game;
  await player.fire(games.round, "A1");
  await start("hunt", { target: "A1" });
  await start("custom", { rules: "little", target: "A1" });
  await start("ghost", { rules: "skirmish", hider: "ghost", target: "A1" });
  await start("draft", { opponent: "challengers" });
  await start("local", { opponent: "local" });
  await player.ready(
    await start("computer", { opponent: "hard", turns: "salvo" }),
  );
  await start("friend", { opponent: "friend" });
  await friend.ok((await player.ok(`/games/${games.friend}`)).invite, {});
  await start("stranger", { opponent: "anyone", clock: 86_400 });
  await friend.start({ opponent: "anyone", clock: 86_400 });
  await start("queued", { opponent: "anyone", rules: "skirmish" });

  await linkDevice(player, new Player(player.url));
  await player.ok("/recovery", {});
  // Last of all, and the friend does nothing after it, so no notice is ever
  // sent.
  await player.ok("/notifications", newSubscription().fields);
  return games;
}
