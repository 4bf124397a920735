import type { JSX } from "preact";
import { TURN_RULES } from "../engine/match.ts";
import { RULES, RULES_IDS } from "../engine/rules.ts";
import { type Level, LEVELS } from "../engine/solver/choose_shot.ts";
import { Choices } from "./choices.tsx";
import { capitalised, RULES_SUMMARIES, TURN_SUMMARIES } from "./words.ts";

// Mean shots to clear a classic fleet, from `deno task bench strength`.
const MEAN_SHOTS: Record<Level, number> = {
  easy: 62,
  medium: 51,
  hard: 45,
  expert: 44,
};

/** The one form that starts any kind of game. */
export function NewGameForm(): JSX.Element {
  return (
    <form method="post" action="/games" class="grid gap-5">
      <Choices
        legend="Opponent"
        name="opponent"
        checked="medium"
        options={[
          { value: "", label: "Solo", about: "Hunt a hidden fleet in peace." },
          { value: "friend", label: "A friend", about: "Send them a link." },
          ...LEVELS.map((value) => ({
            value,
            label: `${capitalised(value)} computer`,
            about: `Sinks a classic fleet in about ${MEAN_SHOTS[value]} shots.`,
          })),
        ]}
      />
      <Choices
        legend="Rules"
        name="rules"
        checked="classic"
        options={RULES_IDS.map((value) => ({
          value,
          label: RULES[value].name,
          about: RULES_SUMMARIES[value],
        }))}
      />
      <Choices
        legend="Turns, if you have an opponent"
        name="turns"
        checked="alternate"
        options={TURN_RULES.map((value) => ({
          value,
          label: capitalised(value),
          about: TURN_SUMMARIES[value],
        }))}
      />
      <p>
        <button type="submit" class="button solid">Start game</button>
      </p>
    </form>
  );
}
