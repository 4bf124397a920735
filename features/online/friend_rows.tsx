import type { JSX } from "preact";
import { AnimalFace } from "@/components/faces.tsx";
import { awaitsPlayer, type Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { scoreBetween } from "@/components/names.ts";
import type { PlayerPanels } from "@/components/player_panels.ts";
import {
  Form,
  Link,
  MenuLink,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { facesPerson } from "@/engine/match/standing.ts";
import type { TurnRule } from "@/engine/match/terms.ts";
import { type FriendView, listFriends } from "@/features/online/friends.ts";
import { readFriends } from "@/features/online/friends_store.ts";
import { formatName } from "@/messages/player_names.ts";
import type { Translator } from "@/messages/translator.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { findGame, playersIn } from "@/server/games/load.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { ifReadable } from "@/server/store/format.ts";

/** A list item for each friend, with the score and a button to play them. */
export function FriendRows(
  { friends, canRemove }: { friends: FriendView[]; canRemove?: boolean },
): JSX.Element {
  const t = useTranslator();
  return (
    <>
      {friends.map((friend) => {
        const { id, displayName, game, terms } = friend;
        const name = formatName(t, displayName);
        const call = game?.phase.is === "over"
          ? "waits.rematch"
          : game && awaitsPlayer(game)
          ? "waits.turn"
          : undefined;
        const whose = <span class="sr-only">{name}</span>;
        return (
          <li class="flex flex-wrap items-center gap-2 px-3 py-2">
            <AnimalFace alias={displayName.alias} />
            <div class="min-w-0 grow basis-20 text-control/tight">
              <bdi class="font-bold">{name}</bdi>
              <small class="block text-xs text-faint">
                {standingText(t, friend)}{" "}
                {!game && <span class="block">{termsText(t, terms)}</span>}
              </small>
            </div>
            {canRemove && (
              <Link href={`/friends/${id}/remove`} class="button quiet">
                {t("challenge.remove")} {whose}
              </Link>
            )}
            {game
              ? (
                <Link
                  href={`/games/${game.id}`}
                  class={call ? "button primary" : "button"}
                >
                  {t(call ?? "challenge.open")} {whose}
                </Link>
              )
              : (
                <Form
                  action="/games"
                  fields={{ ...terms, opponent: "friend", friend: id }}
                >
                  <Submit>
                    {t("friends.play")} {whose}
                  </Submit>
                </Form>
              )}
          </li>
        );
      })}
    </>
  );
}

function standingText(
  t: Translator,
  { won, lost, game, comparesDays, hoursLeft: hours }: FriendView,
): string {
  const score = [
    won + lost > 0 && scoreBetween(t, { won, lost }),
    comparesDays && t("friends.compares"),
  ].filter(Boolean).join(" · ") || t("friends.noResult");
  return hours > 0
    ? `${score} · ${
      t(awaitsPlayer(game!) ? "friends.yourHours" : "friends.theirHours", {
        count: hours,
      })
    }`
    : score;
}

/** What "Play" will start, such as "Classic · Salvo · 72 h a turn". */
function termsText(
  t: Translator,
  { rules, turns, clock }: FriendView["terms"],
): string {
  const count = Number(clock);
  return [
    t.word("rules", rules),
    turns !== "alternate" && t(`turns.${turns as TurnRule}`),
    count > 0 &&
    (count < 3600
      ? t("friends.secondsATurn", { count })
      : t("friends.hoursATurn", { count: Math.round(count / 3600) })),
  ].filter(Boolean).join(" · ");
}

/** At the end of a game with a friend, the score between the two. */
export async function friendScorePanels(
  { state, state: { services, player } }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  if (view.kind !== CASUAL || view.phase.is !== "over" || !facesPerson(view)) {
    return undefined;
  }
  const [game, friends] = await Promise.all([
    findGame(state.services, view.id!),
    ifReadable(readFriends(services.store, player)),
  ]);
  const others = game ? playersIn(game.state).map((it) => it.player) : [];
  const friend = friends?.find((it) => others.includes(it.player));
  return friend && friend.won + friend.lost > 0
    ? { score: { won: friend.won, lost: friend.lost } }
    : undefined;
}

const FRIENDS_SHOWN = 4;

/** The latest few friends, and a link to them all. */
export async function friendsOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const friends = await ifReadable(listFriends(state, FRIENDS_SHOWN)) ?? [];
  return {
    hasHistory: friends.length > 0,
    showsFriends: friends.length > 0,
    friendRows: (
      <>
        <FriendRows friends={friends} />
        <li>
          <MenuLink href="/friends" title={state.t("friends.all")} />
        </li>
      </>
    ),
  };
}
