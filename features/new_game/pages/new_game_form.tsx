import type { ComponentChildren, JSX } from "preact";
import {
  Choices,
  DefaultButton,
  Form,
  Icon,
  MenuLabel,
  MenuLink,
  NameField,
  Note,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { LEVELS } from "@/engine/solver/choose_shot.ts";
import { type Ladder, LadderChoice } from "@/features/ladder/mod.ts";
import type {
  FilledForm,
  OpponentPage,
} from "@/features/new_game/fill_form.ts";
import { RulesChoice } from "@/features/new_game/pages/rules_choice.tsx";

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
      <RulesChoice filled={filled} hasTurns />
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
      <RulesChoice filled={filled} hasTurns hasClock />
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
