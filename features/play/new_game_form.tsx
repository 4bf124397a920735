import type { ComponentChildren, JSX } from "preact";
import { FleetPreview } from "@/components/board/fleet_preview.tsx";
import {
  Choices,
  DefaultButton,
  Form,
  Icon,
  MenuLabel,
  MenuLink,
  NameField,
  Note,
  SizeField,
  Submit,
  TouchingChoice,
  useTranslator,
} from "@/components/ui/mod.ts";
import { TURN_RULES } from "@/engine/match/terms.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { isCountable } from "@/engine/solver/count_layouts.ts";
import type { FilledForm, OpponentPage } from "@/features/play/fill_form.ts";
import { type Ladder, LadderChoice } from "@/features/play/ladder.tsx";
import { RULES_NAMES } from "@/server/games/rules_fields.ts";

const WHENS = ["now", "days", "device"] as const;

const PAGES = {
  computer: {
    Options: ComputerOptions,
    action: "/games",
    fields: { play: "rank" },
  },
  friend: {
    Options: FriendOptions,
    action: "/games",
    fields: { opponent: "friend" },
  },
  group: { Options: GroupOptions, action: "/rooms", fields: {} },
  solo: { Options: SoloOptions, action: "/games", fields: { opponent: "" } },
};

/** What the pages behind Play's choices need. */
export interface NewGameProps {
  filled: FilledForm;
  ladder: Ladder;
  /** The player's saved name. */
  name?: string;
}

/** The form that starts a game, with only the options that go with the chosen opponent. */
export function NewGame(
  props: NewGameProps & { page: OpponentPage },
): JSX.Element {
  const { Options, action, fields } = PAGES[props.page];
  return (
    <Form
      id="new-game"
      action={action}
      fields={{ with: props.page, ...fields }}
      class="flex min-h-[min(100svh-7.5rem,30rem)] flex-col gap-3"
    >
      {/* Enter presses a form's first button, which would otherwise be the custom fleet's Preview. */}
      <DefaultButton>{useTranslator()("form.start")}</DefaultButton>
      <Options {...props} />
    </Form>
  );
}

function ComputerOptions({ filled, ladder }: NewGameProps): JSX.Element {
  const t = useTranslator();
  return (
    <>
      <LadderChoice
        {...ladder}
        next={LEVELS.find((it) => it === filled.fields.rank) ?? ladder.next}
      />{" "}
      <TurnsChoice checked={filled.fields.turns} />
      <RulesChoice filled={filled} />
      <MainButton>{t("form.start")}</MainButton>
    </>
  );
}

function FriendOptions(
  { filled, filled: { fields }, name }: NewGameProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <>
      <div class="grid grid-cols-1 gap-1.5">
        <Choices
          legend={t("form.when")}
          name="when"
          checked={fields.when}
          options={WHENS.map((value) => ({
            value,
            label: t(`form.when.${value}`),
          }))}
        />
        <Note>
          {WHENS.map((it) => (
            <span data-shown-for={it}>{t(`form.when.${it}.about`)}</span>
          ))}
        </Note>
      </div>
      <div class="of-invitation flex">
        <NameField label={t("name.label")} value={fields.name || name} />
      </div>
      <TurnsChoice checked={fields.turns} />
      <RulesChoice filled={filled} hasClock />
      <MainButton>
        <span class="of-invitation">{t("form.invite")}</span>
        <span data-shown-for="device">{t("form.start")}</span>
      </MainButton>
    </>
  );
}

function GroupOptions({ filled }: NewGameProps): JSX.Element {
  const t = useTranslator();
  return (
    <>
      <Note>{t("form.room.about")}</Note>
      <RulesChoice filled={filled} />
      <label class="flex min-h-11 items-center gap-2 px-3 text-control/tight">
        <input
          type="checkbox"
          name="labels"
          value="xy"
          checked={filled.fields.labels === "xy"}
          class="size-5 flex-none accent-gold"
        />
        {t("room.axes")}
      </label>
      <div class="card list">
        <Submit
          name="opponent"
          value="challengers"
          formaction="/games"
          class="menu-link"
        >
          <MenuLabel
            picture={<Icon name="sight" />}
            title={t("form.challenge")}
            about={t("form.challenge.about")}
          />
        </Submit>
        <MenuLink
          href="/teachers"
          picture={<Icon name="group" />}
          title={t("teachers.title")}
          about={t("form.teachers.about")}
        />
      </div>
      <MainButton>{t("teachers.open")}</MainButton>
    </>
  );
}

function SoloOptions({ filled }: NewGameProps): JSX.Element {
  const t = useTranslator();
  return (
    <>
      <RulesChoice filled={filled} hasClock />
      <Submit name="hider" value="ghost" class="menu-link card min-h-14">
        <MenuLabel
          picture={<Icon name="ghost" />}
          title={t("ghost.name")}
          about={t("ghost.about")}
        />
      </Submit>
      <MainButton>{t("form.start")}</MainButton>
    </>
  );
}

function TurnsChoice({ checked }: { checked: string }): JSX.Element {
  const t = useTranslator();
  return (
    <div class="of-turns grid grid-cols-1 gap-1.5 [&_label]:basis-[max(20%,4rem)]">
      <Choices
        legend={t("form.turns")}
        name="turns"
        checked={checked}
        options={TURN_RULES.map((value) => ({
          value,
          label: t(`turns.${value}`),
        }))}
      />
      <Note>
        {TURN_RULES.map((it) => (
          <span data-shown-for={it}>{t(`turns.${it}.about`)}</span>
        ))}
      </Note>
    </div>
  );
}

/** The page's one main button, at the foot of the screen. */
function MainButton(
  { children }: { children: ComponentChildren },
): JSX.Element {
  return (
    <Submit id="start" class="button primary mt-auto min-h-12">
      {children}
    </Submit>
  );
}

const CLOCKS = [["", "none"], ["30", "seconds"], ["86400", "day"], [
  "259200",
  "days",
]] as const;

interface RulesChoiceProps {
  filled: FilledForm;
  hasClock?: boolean;
}

/** The rules, folded away under a summary of those that are chosen. */
export function RulesChoice(
  { filled, filled: { fields, isOpen }, hasClock }: RulesChoiceProps,
): JSX.Element {
  const t = useTranslator();
  const rules = RULES_NAMES.map((value) => ({
    value,
    label: t(`rules.${value}`),
    about: t(`rules.${value}.about`),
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

/** The part of the "New game" form that shows while Custom is chosen. */
export function CustomFields(
  { filled: { fields, custom } }: { filled: FilledForm },
): JSX.Element {
  const t = useTranslator();
  const isRefused = "problem" in custom;
  return (
    <div
      id="custom"
      class="grid-cols-1 gap-2"
    >
      {isRefused && (
        <p id="status" role="status" class="font-semibold text-accent">
          {custom.problem}
        </p>
      )}
      <div class="flex flex-wrap gap-2">
        <SizeField size={fields.size} />
        <label class="grid grow basis-32 grid-cols-1 gap-0.5">
          <b class="text-sm text-faint">{t("custom.ships")}</b>
          {/* In a one-line field, Enter would start the game. */}
          <textarea
            name="ships"
            rows={1}
            class="field w-full resize-none py-2"
            aria-invalid={isRefused ? "true" : undefined}
            aria-describedby={isRefused ? "status" : undefined}
          >
            {fields.ships}
          </textarea>
        </label>
      </div>
      <TouchingChoice checked={fields.touching} />
      <Submit
        formmethod="get"
        formaction="/games#custom"
      >
        {t("custom.preview")}
      </Submit>
      {!isRefused && <FleetPreview rules={custom} />}
      {!isRefused && !isCountable(custom) && (
        <Note>{t("review.estimates")}</Note>
      )}
    </div>
  );
}
