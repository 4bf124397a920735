import type { JSX } from "preact";
import {
  Choices,
  Form,
  Icon,
  type IconName,
  MenuLabel,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { TURN_RULES, type TurnRule } from "@/engine/match/terms.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { type Ladder, LadderChoice } from "@/features/ladder/mod.ts";
import type { FilledForm } from "@/features/new_game/fill_form.ts";
import { CustomFields } from "@/features/new_game/pages/custom_fields.tsx";
import { RULES_NAMES } from "@/server/games/rules_fields.ts";

const CLOCKS = [["", "none"], ["30", "seconds"], ["86400", "day"], [
  "259200",
  "days",
]] as const;

/** Turns per side in a typical duel: the mean of 100 between two Bosuns. */
const TURNS_EACH: Record<string, Record<TurnRule, number>> = {
  "classic": { alternate: 45, streak: 30, salvo: 17 },
  "skirmish": { alternate: 30, streak: 18, salvo: 12 },
  "sea-battle": { alternate: 55, streak: 35, salvo: 10 },
  "little": { alternate: 15, streak: 10, salvo: 8 },
};

interface NewGameProps {
  filled: FilledForm;
  ladder: Ladder;
  othersWaiting: number;
}

/** The form that starts any kind of game: the opponents, then the options. */
export function NewGame(
  { filled, filled: { opponent }, ladder, othersWaiting }: NewGameProps,
): JSX.Element {
  const t = useTranslator();
  const asked = LEVELS.find((it) => it === opponent);
  return (
    <Form id="new-game" action="/games" class="grid grid-cols-1 gap-2">
      {/* Enter in a field presses a form's first button. */}
      <Submit
        hidden
        {...opponent === undefined || asked
          ? { name: "play", value: "rank" }
          : { name: "opponent", value: opponent }}
      >
        {t("form.start")}
      </Submit>
      <LadderChoice
        {...ladder}
        next={asked ?? LEVELS.find((it) => it === filled.level) ?? ladder.next}
      />
      <div class="card list">
        <OpponentButton
          value="friend"
          icon="friend"
          title={t("form.friend")}
          about={t("form.friend.about")}
        />
        <OpponentButton
          value="local"
          icon="device"
          title={t("form.local")}
          about={t("form.local.about")}
        />
        <Submit formaction="/rooms" class="menu-link">
          <MenuLabel
            picture={<Icon name="group" />}
            title={t("form.group")}
            about={t("form.group.about")}
          />
        </Submit>
        <OpponentButton
          form="anyone"
          value="anyone"
          icon="globe"
          title={t("quick.anyone")}
          about={othersWaiting
            ? t("quick.waiting", { count: othersWaiting })
            : t("form.anyone.about")}
        />
        <OpponentButton
          value=""
          icon="sight"
          title={t("form.solo")}
          about={t("form.solo.about")}
        />
        <OpponentButton
          name="hider"
          value="ghost"
          icon="ghost"
          title={t("ghost.name")}
          about={t("ghost.about")}
        />
      </div>
      <Options filled={filled} />
    </Form>
  );
}

interface MenuItemProps {
  name?: string;
  form?: string;
  value: string;
  icon: IconName;
  title: string;
  about: string;
}

function OpponentButton(
  { name = "opponent", form, value, icon, title, about }: MenuItemProps,
): JSX.Element {
  return (
    <Submit name={name} form={form} value={value} class="menu-link">
      <MenuLabel picture={<Icon name={icon} />} title={title} about={about} />
    </Submit>
  );
}

function Options(
  { filled, filled: { fields, opponent, isOpen } }: { filled: FilledForm },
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
  const summary = [rules, turns, clocks].map((options, at) => (
    <>
      {at > 0 && " · "}
      {options.map(({ value, label }) => (
        <span data-sums={value || "none"}>{label}</span>
      ))}
    </>
  ));
  return (
    <details class="card" open={isOpen}>
      <summary id="options" class="menu-link">
        <span class="grow">
          <b>{t("form.options")}</b> <small>{summary}</small>
        </span>
        <Icon name="down" />
      </summary>
      <div class="grid grid-cols-1 gap-3 p-3 pt-1">
        <Choices
          legend={t("form.rules")}
          name="rules"
          checked={fields.rules}
          options={rules}
        />
        <CustomFields filled={filled} />
        <Choices
          legend={t("form.turns")}
          name="turns"
          checked={fields.turns}
          options={turns}
        />
        <Choices
          legend={t("form.clock")}
          name="clock"
          checked={fields.clock}
          options={clocks}
        />
        <Length />
        {opponent === undefined
          ? <a href="#new-game" class="button">{t("form.done")}</a>
          : (
            <Submit
              name="opponent"
              value={opponent}
              class="button primary"
            >
              {t("form.start")}
            </Submit>
          )}
      </div>
    </details>
  );
}

/** How long a game takes. CSS shows the estimate for the selected options. */
function Length(): JSX.Element {
  const t = useTranslator();
  return (
    <p id="length" class="text-sm text-faint">
      {Object.entries(TURNS_EACH).map(([rules, counts]) => (
        <span data-sums={rules}>
          {TURN_RULES.map((turns) => (
            <span data-sums={turns}>
              {t("form.length", { count: counts[turns] })}
            </span>
          ))}
        </span>
      ))} <b data-sums="slow" class="text-ink">{t("form.trySalvo")}</b>
    </p>
  );
}
