import type { JSX } from "preact";
import { RULES, RULES_IDS } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import { type DuelView, isFinished } from "../../server/games/view.ts";
import { Board } from "../board/board.tsx";
import { FleetList } from "../board/fleet_list.tsx";
import { Legend } from "../board/legend.tsx";
import { ShotLog } from "../board/shot_log.tsx";
import { squaresOf } from "../board/squares.ts";
import { Link } from "../link.tsx";
import { gameName, guessCount } from "../words.ts";
import { Controls, StartFields } from "./controls.tsx";
import { DailySummary } from "./daily_summary.tsx";
import { Ending } from "./ending.tsx";
import { gameUrl, type Screen } from "./screen.ts";
import { Waiting } from "./waiting.tsx";

/**
 * A game in play or ended: the board to fire at first, then the rest. Updates
 * match elements by position, so a part that comes or goes keeps its slot.
 */
export function Battle({ screen }: { screen: Screen }): JSX.Element {
  const { view, drawn, daily } = screen;
  const { rules, shots } = view;
  const over = isFinished(view);
  const fleet = (
    <FleetList
      heading={view.opponent ? "Their fleet" : "The fleet"}
      rules={rules}
      fleet={view.fleet}
      isDrawn={noneSunkSince(shots, drawn?.shots)}
    />
  );
  const log = (
    <ShotLog
      heading="Your shots"
      rules={rules}
      shots={shots}
      drawn={drawn?.shots}
    />
  );
  return (
    <div id="battle" class="columns">
      <div class="stack">
        <Heading screen={screen} />
        <a href="#target" class="skip" hidden={over}>Skip the board and type</a>
        <TargetWaters screen={screen} />
        {over ? <Ending screen={screen} /> : <Controls screen={screen} />}
        <Waiting screen={screen} />
        {drawn ? <ul data-same /> : <Legend rules={rules} />}
        {view.opponent && fleet}
      </div>
      {view.opponent
        ? (
          <>
            <OwnWaters screen={screen} view={view} />
            {log}
            <ShotLog
              heading="Their shots"
              rules={rules}
              shots={view.incoming}
              drawn={drawn?.incoming}
            />
          </>
        )
        : (
          <div class="stack gap-5">
            <div class="contents">
              {daily && <DailySummary screen={screen} result={daily} />}
            </div>
            {fleet}
            {log}
          </div>
        )}
    </div>
  );
}

function Heading({ screen: { view, drawn } }: { screen: Screen }): JSX.Element {
  const hasTabs = !view.opponent && !view.daily;
  return (
    <div class="bar">
      <h1 class={hasTabs ? "sr-only" : "heading"}>{gameName(view)}</h1>
      {hasTabs &&
        (drawn ? <nav data-same /> : (
          <nav aria-label="Rules" class="tabs">
            {RULES_IDS.map((id) => (
              <Link href={`/?rules=${id}`} current={id === view.rules}>
                {RULES[id].name}
              </Link>
            ))}
          </nav>
        ))}
      <p class="tally">{guessCount(view)}</p>
    </div>
  );
}

function TargetWaters({ screen }: { screen: Screen }): JSX.Element {
  const { view, drawn } = screen;
  const { rules, shots, fleet, hint } = view;
  const over = isFinished(view);
  const takesFocus = screen.typed === undefined && !screen.isUpdate;
  return (
    <form
      id="fire"
      method="post"
      action={gameUrl(screen)}
      class={view.opponent && !view.yourTurn ? "idle" : undefined}
      data-swap
    >
      <StartFields screen={screen} />
      <Board
        caption={view.opponent ? "Their waters" : "The hidden fleet's waters"}
        squares={squaresOf({ rules, shots, fleet, odds: hint })}
        drawn={drawn && !drawn.heat
          ? squaresOf({ rules, shots: shots.slice(0, drawn.shots) })
          : undefined}
        field="target"
        closed={over}
        autofocus={takesFocus ? hint?.cell ?? shots.at(-1)?.cell : undefined}
      />
    </form>
  );
}

function OwnWaters(
  { screen: { drawn }, view }: { screen: Screen; view: DuelView },
): JSX.Element {
  const { rules, incoming, ownFleet } = view;
  const drawnShots = drawn && incoming.slice(0, drawn.incoming);
  return (
    <div class="stack">
      <h2 class="bar heading">Your waters</h2>
      <Board
        caption="Your waters"
        squares={squaresOf({ rules, shots: incoming, fleet: ownFleet })}
        drawn={drawnShots &&
          squaresOf({ rules, shots: drawnShots, fleet: ownFleet })}
      />
      <FleetList
        heading="Your fleet"
        rules={rules}
        fleet={ownFleet}
        isDrawn={noneSunkSince(incoming, drawn?.incoming)}
      />
    </div>
  );
}

function noneSunkSince(shots: Shot[], drawn?: number): boolean {
  return drawn !== undefined &&
    shots.slice(drawn).every(({ result }) => result !== "sunk");
}
