// Finished games, reached by JSON.

import { seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";
import { chooseShot } from "@/engine/solver/choose_shot.ts";
import { peek, water } from "@/tests/support/player.ts";

/** Wins a hunt on any board, after this many misses. */
export async function winHunt(
  kv,
  player,
  { id, size, rocks = [] },
  misses = 0,
) {
  const open = (await water(kv, id, 1, size)).filter((it) =>
    !rocks.includes(it)
  );
  return player.fire(id, ...open.slice(0, misses), ...await peek(kv, id));
}

/** Plays a hunt to its end, firing as a level does. */
export async function huntAs(level, player, view, rules = RULES[view.rules]) {
  const random = seededRandom(level);
  while (view.status === "playing") {
    view = await player.fire(
      view.id,
      chooseShot(level, rules, view.shots, random),
    );
  }
  return view;
}

/** A page's text, without its markup. */
export async function textOf(player, path) {
  return (await player.send(path)).text.replace(
    /<(title|script)[^]*?<\/\1>|<[^>]*>/g,
    " ",
  )
    .replaceAll("&#39;", "'").replace(/\s+/g, " ");
}
