import type { JSX } from "preact";
import { drawingId, ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { useTranslator } from "@/components/ui/mod.ts";
import { RULES } from "@/engine/rules.ts";
import type { RoomProps } from "@/features/groups/rooms/page.tsx";
import type { RoomPlayer } from "@/features/groups/rooms/view.ts";
import { formatName } from "@/messages/player_names.ts";

// Any more lanes could not be read from the back of a class.
const LANES = 8;
const PODIUM = 3;

// A lane's length, and its ship's, in the units of the ships' drawings.
const LANE = 1500;
const SHIP = RULES.classic.fleet[2];

/** The leaders as ships that sail to a line, one step for each hit. The others are listed under them. */
export function Race(
  { screen: { view: { players, rules } } }: RoomProps,
): JSX.Element {
  const t = useTranslator();
  const total = rules.fleet.reduce((sum, { length }) => sum + length, 0);
  const inLanes = playersInLanes(players);
  const { leaders = [], others = [] } = Object.groupBy(
    players,
    (it) => inLanes.includes(it) || it.isOwn ? "leaders" : "others",
  );
  return (
    <div class="waters flex grow flex-col gap-1 rounded-2xl p-3 wide:px-5">
      <ol
        id="race"
        class="race"
        aria-label={t("room.players", { count: players.length })}
      >
        {leaders.map((it) => <Lane player={it} share={it.hits / total} />)}
      </ol>
      {others.length > 0 && (
        <details id="others">
          <summary class="text-sm/6">
            {t("room.andMore", { count: others.length })}
          </summary>
          <ul class="columns-[14rem] text-sm">
            {others.map((it) => (
              <li>
                <bdi class="font-bold">{formatName(t, it.displayName)}</bdi>
                {" "}
                <Progress player={it} showsHits />
              </li>
            ))}
          </ul>
        </details>
      )}
      <ShipDrawings rules={[{ ...rules, fleet: [SHIP] }]} />
    </div>
  );
}

/** The first three, and then whoever is still racing, so that the screen keeps moving. */
function playersInLanes(players: RoomPlayer[]): RoomPlayer[] {
  const rest = players.slice(PODIUM);
  return [
    ...players.slice(0, PODIUM),
    ...rest.filter(({ end }) => !end),
    ...rest.filter(({ end }) => end),
  ].slice(0, LANES);
}

function Lane(
  { player, share }: { player: RoomPlayer; share: number },
): JSX.Element {
  const t = useTranslator();
  const { displayName, isOwn, end, rank } = player;
  return (
    <li id={`lane-${displayName.alias}`} data-end={end}>
      <b class="text-gold">{rank}</b>
      <bdi class={isOwn ? "text-gold" : undefined}>
        {formatName(t, displayName)}
      </bdi>
      <svg viewBox={`0 0 ${LANE} 100`} class="hull" aria-hidden="true">
        <g
          transform={`translate(${
            Math.round(share * (LANE - 100 * SHIP.length))
          })`}
        >
          <path d={`M-${LANE} 48L10 38v24L-${LANE} 52z`} fill="#fff4" />
          <use href={`#${drawingId(SHIP)}`} />
        </g>
      </svg>
      <Progress player={player} />
    </li>
  );
}

function Progress(
  { player: { hits, shots, end }, showsHits }: {
    player: RoomPlayer;
    showsHits?: boolean;
  },
): JSX.Element {
  const t = useTranslator();
  return (
    <span>
      <span class={showsHits ? undefined : "sr-only"}>
        {`${t("finale.hits", { count: hits })}, `}
      </span>
      {end === "gaveUp"
        ? t("daily.gaveUp")
        : t("finale.shots", { count: shots })}
    </span>
  );
}
