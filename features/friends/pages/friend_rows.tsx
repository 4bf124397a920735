import type { JSX } from "preact";
import { AnimalFace } from "../../../components/faces.tsx";
import { awaitsPlayer } from "../../../components/game/game_screen.ts";
import { Form } from "../../../components/ui/form.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { personaName } from "../../../messages/aliases.ts";
import type { Words } from "../../../messages/words.ts";
import type { FriendView } from "../listing.ts";

/**
 * Rows for a `list`: each friend with the score, and the way into their game or
 * the next.
 */
export function FriendRows(
  { friends, canRemove }: { friends: FriendView[]; canRemove?: boolean },
): JSX.Element {
  const t = useWords();
  return (
    <>
      {friends.map((friend) => {
        const { id, persona, game, terms } = friend;
        const name = personaName(t, persona);
        const whose = <span class="sr-only">{name}</span>;
        return (
          <li class="flex flex-wrap items-center gap-2 px-3 py-2">
            <AnimalFace alias={persona.alias} />
            <div class="min-w-0 grow basis-20 text-control/tight">
              <bdi class="font-bold">{name}</bdi>
              <small class="block text-xs text-faint">
                {standingText(t, friend)}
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
                  class={awaitsPlayer(game) ? "button primary" : "button"}
                >
                  {t(awaitsPlayer(game) ? "waits.turn" : "challenge.open")}{" "}
                  {whose}
                </Link>
              )
              : (
                <Form
                  action="/games"
                  fields={{ ...terms, opponent: "friend", friend: id }}
                >
                  <button type="submit" class="button">
                    {t("friends.play")} {whose}
                  </button>
                </Form>
              )}
          </li>
        );
      })}
    </>
  );
}

function standingText(t: Words, { won, lost, game }: FriendView): string {
  const score = won + lost === 0 ? t("friends.noResult") : t(
    won === lost
      ? "friends.level"
      : won > lost
      ? "friends.ahead"
      : "friends.behind",
    { won, lost },
  );
  const hours = Math.round(((game?.deadline ?? 0) - Date.now()) / 3_600_000);
  return hours > 0
    ? `${score} · ${t("friends.hoursLeft", { count: hours })}`
    : score;
}
