import type { PageState } from "../../browser/update.ts";
import type { View } from "../../engine/match/project.ts";
import { lastVolley } from "../../engine/match/volley.ts";
import type { Words } from "../../messages/words.ts";
import { opponentStamp } from "../../server/games/view.ts";
import {
  canOtherAct,
  gameUrl,
  pageUrl,
  type Screen,
  secondsToNextLook,
} from "./game_screen.ts";
import { statusOf } from "./narration.ts";
import { given } from "./panels.ts";

const LOUDNESS = { miss: 0, hit: 1, sunk: 2 };

/** What the islands are told of a screen. */
export function pageStateOf(
  t: Words,
  screen: Screen,
  release: string,
): PageState {
  const { view, view: { you, them }, startFields } = screen;
  const replies = them.shots.slice(them.shots.length - them.latestRun);
  // On a shared device the sides change places, and every shot is the player's
  // own.
  const { oneDevice } = view.policy;
  const volley = lastVolley(oneDevice && them.latestRun > 0 ? them : you);
  // A volley makes one sound: that of its best shot.
  const latest = volley.toSorted((a, b) =>
    LOUDNESS[a.result] - LOUDNESS[b.result]
  );
  return {
    release,
    url: view.id ? gameUrl(screen) : undefined,
    status: statusOf(t, screen),
    tally: tallyOf(t, view),
    isOver: view.phase.is === "over",
    fired: oneDevice
      ? [you.shots.length + them.shots.length, 0]
      : [you.shots.length, them.shots.length],
    results: [latest.slice(-1), replies].map((shots) =>
      shots.map(({ result }) => result)
    ),
    lookInSeconds: secondsToNextLook(screen),
    lookAt: startFields && !view.kind.boardUrl
      ? `${pageUrl(view)}&start=${encodeURIComponent(startFields.start)}`
      : undefined,
    live: canOtherAct(view)
      ? { url: `/games/${view.id}/events?presence`, stamp: opponentStamp(view) }
      : undefined,
    ...Object.assign({}, ...given(screen, "pageState").reverse()),
  };
}

function tallyOf(
  t: Words,
  { terms, policy, you, them }: View,
): PageState["tally"] {
  const count = you.shots.length;
  if (count + them.shots.length === 0) return undefined;
  if (terms.turns === "solo") {
    return { value: String(count), unit: t("tally.shots", { count }) };
  }
  const sunk = (policy.oneDevice && you.side === 1 ? [you, them] : [them, you])
    .map(({ fleet }) => fleet.filter((it) => it.sunk).length);
  return { value: sunk.join("–"), unit: t("tally.sunk") };
}
