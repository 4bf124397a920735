import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/mod.ts";
import type { RoomProps } from "@/features/rooms/pages/room_page.tsx";
import { formatName } from "@/messages/player_names.ts";

// The most players for each of the layouts in styles/room.css. Forty fit one
// screen.
const LAYOUTS: [most: number, classes: string][] = [[10, "few"], [20, "some"], [
  40,
  "many",
], [Infinity, "crowd"]];

/** Each player's hits and shots, the leaders first. */
export function Race(
  { screen: { view: { players, rules } } }: RoomProps,
): JSX.Element {
  const t = useTranslator();
  const total = rules.fleet.reduce((sum, { length }) => sum + length, 0);
  const [, classes] = LAYOUTS.find(([most]) => players.length <= most)!;
  return (
    <div class="grow">
      <ol
        id="race"
        class={`race ${classes}`}
        aria-label={t("room.players", { count: players.length })}
      >
        {players.map(({ displayName, isOwn, hits, shots, end, rank }) => (
          <li data-end={end}>
            <b>{end === "sunk" && rank}</b>
            <bdi class={isOwn ? "text-accent" : undefined}>
              {formatName(t, displayName)}
            </bdi>
            <progress value={hits} max={total} aria-hidden="true" />
            <b aria-hidden="true">{hits}</b>
            <span>
              <span class="sr-only">
                {`, ${t("finale.hits", { count: hits })}, `}
              </span>
              {end === "gaveUp"
                ? t("daily.gaveUp")
                : t("finale.shots", { count: shots })}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
