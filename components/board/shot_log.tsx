import type { JSX } from "preact";
import type { RulesId } from "../../engine/rules.ts";
import type { Shot } from "../../engine/shot.ts";
import { outcome } from "../words.ts";

interface ShotLogProps {
  heading: string;
  rules: RulesId;
  shots: Shot[];
  /** How many of the shots the browser lists already. */
  drawn?: number;
}

/** Every shot so far, oldest first. */
export function ShotLog(props: ShotLogProps): JSX.Element {
  const { rules, shots, drawn = 0 } = props;
  return (
    <section>
      <h2 class="heading">{props.heading}</h2>
      {shots.length === 0 ? <p class="note">None yet.</p> : (
        <ol class="log">
          {shots.map((shot, index) =>
            index < drawn
              ? <li data-same />
              : (
                <li class={shot.result === "miss" ? undefined : "struck"}>
                  {`${shot.cell} ${outcome(rules, shot)}`}
                </li>
              )
          )}
        </ol>
      )}
    </section>
  );
}
