import type { JSX } from "preact";
import { RULES, type RulesId } from "../../engine/rules.ts";
import { capitalised } from "../words.ts";
import { hitLook } from "./squares.ts";

/** What each look of a cell means under these rules. */
export function Legend({ rules }: { rules: RulesId }): JSX.Element {
  const { hitsNameShip, shipsMayTouch, fleet } = RULES[rules];
  const entries = [
    ["", "Unguessed"],
    ["miss", "Miss"],
    ...hitsNameShip
      ? fleet.map(({ ship, name }) => [hitLook(rules, ship), capitalised(name)])
      : [["hit", "Hit"]],
    ...shipsMayTouch ? [] : [["empty", "Empty"]],
  ];
  return (
    <ul class="legend" aria-label="Legend">
      {entries.map(([look, meaning]) => (
        <li>
          <span class={look} aria-hidden="true" />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
