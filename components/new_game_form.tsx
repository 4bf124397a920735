import type { JSX } from "preact";
import { TURN_RULES } from "../engine/match/terms.ts";
import { RULES_IDS } from "../engine/rules.ts";
import { type Level, LEVELS } from "../engine/solver/choose_shot.ts";
import { Choices } from "./ui/choices.tsx";
import { Form } from "./ui/form.tsx";
import { useWords } from "./ui/words.ts";

// Mean shots to clear a classic fleet, from `deno task bench strength`.
const MEAN_SHOTS: Record<Level, number> = {
  easy: 62,
  medium: 51,
  hard: 45,
  expert: 44,
};

/** The one form that starts any kind of game. */
export function NewGame(): JSX.Element {
  const t = useWords();
  return (
    <Form action="/games" class="grid gap-5">
      <Choices
        legend={t("form.opponent")}
        name="opponent"
        checked="medium"
        options={[
          { value: "", label: t("form.solo"), about: t("form.solo.about") },
          {
            value: "friend",
            label: t("opponent.friend"),
            about: t("form.friend.about"),
          },
          ...LEVELS.map((value) => ({
            value,
            label: t(`opponent.${value}`),
            about: t("form.level.about", { count: MEAN_SHOTS[value] }),
          })),
        ]}
      />
      <Choices
        legend={t("form.rules")}
        name="rules"
        checked="classic"
        options={RULES_IDS.map((value) => ({
          value,
          label: t(`rules.${value}`),
          about: t(`rules.${value}.about`),
        }))}
      />
      <Choices
        legend={t("form.turns")}
        name="turns"
        checked="alternate"
        options={TURN_RULES.map((value) => ({
          value,
          label: t(`turns.${value}`),
          about: t(`turns.${value}.about`),
        }))}
      />
      <p>
        <button type="submit" class="button primary">{t("form.start")}</button>
      </p>
    </Form>
  );
}
