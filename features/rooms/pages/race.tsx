import type { JSX } from "preact";
import { useWords } from "../../../components/ui/words.ts";
import { personaName } from "../../../messages/aliases.ts";
import type { RoomProps } from "./room_page.tsx";

// The most players for each of the layouts in styles/room.css. Forty fit one screen.
const LAYOUTS: [most: number, look: string][] = [[10, "few"], [20, "some"], [
  40,
  "many",
], [Infinity, "crowd"]];

/** Each player's hits and shots, the leaders first. */
export function Race(
  { screen: { view: { players, rules } } }: RoomProps,
): JSX.Element {
  const t = useWords();
  const total = rules.fleet.reduce((sum, { length }) => sum + length, 0);
  const [, look] = LAYOUTS.find(([most]) => players.length <= most)!;
  return (
    <div class="grow">
      <ol
        id="race"
        class={`race ${look}`}
        aria-label={t("room.players", { count: players.length })}
      >
        {players.map(({ persona, isOwn, hits, shots, end, place }) => (
          <li data-end={end}>
            <b>{end === "sunk" && place}</b>
            <bdi class={isOwn ? "text-accent" : undefined}>
              {personaName(t, persona)}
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
