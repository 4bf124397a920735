import type { JSX } from "preact";
import { Choices } from "../../components/ui/choices.tsx";
import { Form } from "../../components/ui/form.tsx";
import { useWords } from "../../components/ui/words.ts";
import { TURN_RULES } from "../../engine/match/terms.ts";
import { RULES, RULES_IDS } from "../../engine/rules.ts";
import { LEVELS } from "../../engine/solver/choose_shot.ts";
import { MEAN_SHOTS } from "../../engine/solver/strength.ts";
import { CustomFields } from "./custom_fields.tsx";
import type { FilledForm } from "./fill_form.ts";

/** The one form that starts any kind of game. */
export function NewGame(
  { filled, filled: { fields } }: { filled: FilledForm },
): JSX.Element {
  const t = useWords();
  return (
    <Form action="/games" class="group grid grid-cols-1 gap-3">
      {/* Enter in a field presses a form's first button: make that "Start". */}
      <button type="submit" hidden>{t("form.start")}</button>
      <Choices
        legend={t("form.opponent")}
        name="opponent"
        checked={fields.opponent}
        options={[
          { value: "", label: t("form.solo"), about: t("form.solo.about") },
          {
            value: "friend",
            label: t("quick.friend"),
            about: t("quick.byLink"),
          },
          {
            value: "local",
            label: t("form.local"),
            about: t("form.local.about"),
          },
          {
            value: "anyone",
            label: t("quick.anyone"),
            about: t("quick.online"),
          },
          ...fields.opponent === "challengers"
            ? [{
              value: "challengers",
              label: t("challenge.title"),
              about: t("challenge.sink"),
            }]
            : [],
          ...LEVELS.map((value) => ({
            value,
            label: t(`level.${value}`),
            about: value === "admiral"
              ? t("form.admiral.about")
              : t("form.level.about", { count: MEAN_SHOTS[value] }),
          })),
        ]}
      />
      <Choices
        legend={t("form.rules")}
        name="rules"
        checked={fields.rules}
        options={[
          ...RULES_IDS.map((value) => ({
            value,
            label: t(`rules.${value}`),
            about: t("form.rules.about", {
              size: RULES[value].size,
              count: RULES[value].fleet.length,
            }),
          })),
          {
            value: "little",
            label: t("rules.little"),
            about: t("rules.little.about"),
          },
          {
            value: "custom",
            label: t("rules.custom"),
            about: t("rules.custom.about"),
          },
        ]}
      />
      <CustomFields filled={filled} />
      <Choices
        legend={t("form.turns")}
        name="turns"
        checked={fields.turns}
        options={TURN_RULES.map((value) => ({
          value,
          label: t(`turns.${value}`),
          about: t(`turns.${value}.about`),
        }))}
      />
      <p class="-mt-2 hidden text-sm text-faint group-has-[[value=sea-battle]:checked]:block">
        {t("form.streakTradition")}
      </p>
      <Choices
        legend={t("form.clock")}
        name="clock"
        checked={fields.clock}
        options={[
          { value: "", label: t("form.clock.none") },
          { value: "30", label: t("form.clock.seconds") },
          { value: "86400", label: t("form.clock.day") },
        ]}
      />
      <p class="-mt-2 hidden text-sm text-faint group-has-[[value=anyone]:checked]:block">
        {t("form.anyoneClock")}
      </p>
      <button
        type="submit"
        class="button primary sticky bottom-2 z-2 [box-shadow:0_8px_24px_#0005] min-h-13 text-lg"
      >
        {t("form.start")}
      </button>
    </Form>
  );
}
