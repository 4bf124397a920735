import type { JSX } from "preact";
import { RULES } from "../../engine/rules.ts";
import type { DuelView } from "../../server/games/view.ts";
import { Board } from "../board/board.tsx";
import { hullAcross, squaresOf } from "../board/squares.ts";
import { Copyable } from "../copyable.tsx";
import { capitalised, gameName, shipName, TURN_SUMMARIES } from "../words.ts";
import { CellInput, ResignLink } from "./controls.tsx";
import { span } from "./narration.ts";
import { gameUrl, type Screen } from "./screen.ts";
import { Waiting } from "./waiting.tsx";

interface PlacingProps {
  screen: Screen;
  view: DuelView;
}

/** A duel before its first shot: the player's own fleet, and any invitation. */
export function Placing({ screen, view }: PlacingProps): JSX.Element {
  const { rules, ownFleet, ready } = view;
  return (
    <div id="placing" class="stack">
      <div class="contents">
        {view.invite && (
          <div class="card">
            <Copyable
              label="Invitation link"
              text={screen.origin + view.invite}
              rows={2}
            />
          </div>
        )}
      </div>
      <form
        id="place"
        method="post"
        action={gameUrl(screen, "/fleet")}
        class="columns"
        data-swap
      >
        <div class="stack">
          <input type="hidden" name="via" value="placing" />
          {/* Enter in a field presses a form's first button: make that "Move". */}
          {!ready && (
            <button
              type="submit"
              name="action"
              value="place"
              hidden
            />
          )}
          <div class="bar">
            <h1 class="heading">{gameName(view)}</h1>
          </div>
          <Board
            caption="Your waters"
            squares={squaresOf({ rules, shots: [], fleet: ownFleet })}
            field={ready ? undefined : "cell"}
          />
          {!ready && (
            <div class="row">
              <Action value="ready" class="button solid" />
              <Action value="shuffle" class="button" />
              <Action value="rotate" class="button" />
            </div>
          )}
          <Waiting screen={screen} />
        </div>
        <div class="stack">
          {!ready && <ShipMover screen={screen} view={view} />}
          <p class="note">
            {view.youStart ? "You fire first." : "They fire first."}{" "}
            {TURN_SUMMARIES[view.turns]}
            {!RULES[rules].shipsMayTouch && " Ships may not touch."}
          </p>
          <p>
            <ResignLink screen={screen} />
          </p>
        </div>
      </form>
    </div>
  );
}

function Action(props: { value: string; class: string }): JSX.Element {
  return (
    <button
      type="submit"
      name="action"
      id={props.value}
      value={props.value}
      class={props.class}
    >
      {capitalised(props.value)}
    </button>
  );
}

function ShipMover({ screen, view }: PlacingProps): JSX.Element {
  const { rules, ownFleet } = view;
  const chosen = ownFleet.find(({ ship }) => ship === screen.ship) ??
    ownFleet[0];
  return (
    <fieldset class="stack">
      <legend class="heading">Move a ship</legend>
      <p class="note">
        Choose a ship, then press the cell for its top or left end.
        <span class="gestures">
          {" "}Or drag it, and tap it to rotate. Keys: Enter on a ship chooses
          it, arrows and Enter move it, R rotates it.
        </span>
      </p>
      <div class="grid gap-1">
        {ownFleet.map(({ ship, length, cells }, index) => (
          <label class="choice fleet py-1.5">
            <input
              type="radio"
              id={`ship${index}`}
              name="ship"
              value={ship}
              checked={ship === chosen.ship}
            />
            <i class={hullAcross(rules, ship, length)} />
            {capitalised(shipName(rules, ship))}{" "}
            <span class="note ml-auto">{span(cells!)}</span>
          </label>
        ))}
      </div>
      <div class="row">
        <label class="row">
          Direction
          <select name="direction" class="field">
            <option value="">As it is</option>
            <option value="across">Across</option>
            <option value="down">Down</option>
          </select>
        </label>
        <CellInput screen={screen} name="at" label="To cell" />
        <button type="submit" name="action" value="place" class="button">
          Move
        </button>
      </div>
    </fieldset>
  );
}
