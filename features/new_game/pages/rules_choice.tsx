import type { JSX } from "preact";
import { Choices, Icon, useTranslator } from "@/components/ui/mod.ts";
import { TURN_RULES } from "@/engine/match/terms.ts";
import type { FilledForm } from "@/features/new_game/fill_form.ts";
import { CustomFields } from "@/features/new_game/pages/custom_fields.tsx";
import { RULES_NAMES } from "@/server/games/rules_fields.ts";

const CLOCKS = [["", "none"], ["30", "seconds"], ["86400", "day"], [
  "259200",
  "days",
]] as const;

interface RulesChoiceProps {
  filled: FilledForm;
  hasTurns?: boolean;
  hasClock?: boolean;
}

/** The rules, folded away under a summary of those that are chosen. */
export function RulesChoice(
  { filled, filled: { fields, isOpen }, hasTurns, hasClock }: RulesChoiceProps,
): JSX.Element {
  const t = useTranslator();
  const rules = RULES_NAMES.map((value) => ({
    value,
    label: t(`rules.${value}`),
    about: t(`rules.${value}.about`),
  }));
  const turns = TURN_RULES.map((value) => ({
    value,
    label: t(`turns.${value}`),
    about: t(`turns.${value}.about`),
  }));
  const clocks = CLOCKS.map(([value, name]) => ({
    value,
    label: t(`form.clock.${name}`),
  }));
  // Every option is drawn, and CSS shows the ones that are selected.
  const chosen = (options: { value: string; label: string }[]): JSX.Element[] =>
    options.map(({ value, label }) => (
      <span data-shown-for={value || "none"}>{label}</span>
    ));
  return (
    <details class="card" open={isOpen}>
      <summary id="options" class="menu-link min-h-14">
        <span class="grow">
          <b>{t("form.rules")}</b>{" "}
          <small>
            {chosen(rules)}
            {hasTurns && <span class="of-turns">{[" · ", chosen(turns)]}</span>}
            {hasClock && <span class="of-clock">{[" · ", chosen(clocks)]}
            </span>}
          </small>
        </span>
        <Icon name="down" />
      </summary>
      <div class="grid grid-cols-1 gap-3 p-3 pt-1">
        <Choices
          legend={t("form.fleet")}
          name="rules"
          checked={fields.rules}
          options={rules}
        />
        <CustomFields filled={filled} />
        {hasTurns && (
          <div class="of-turns">
            <Choices
              legend={t("form.turns")}
              name="turns"
              checked={fields.turns}
              options={turns}
            />
          </div>
        )}
        {hasClock && (
          <div class="of-clock">
            <Choices
              legend={t("form.clock")}
              name="clock"
              checked={fields.clock}
              options={clocks}
            />
          </div>
        )}
      </div>
    </details>
  );
}
