import type { JSX } from "preact";
import { CrewFace } from "@/components/faces.tsx";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { WaitingGames } from "@/components/game/waiting_games.tsx";
import { gameName } from "@/components/names.ts";
import {
  Dropdown,
  Form,
  Icon,
  Link,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import type { TurnRule } from "@/engine/match/terms.ts";
import { isHunt } from "@/engine/match/turns.ts";
import type { Rules } from "@/engine/rules.ts";
import type { Level } from "@/engine/solver/choose_shot.ts";
import { othersWaiting } from "@/features/online/mod.ts";
import { readLadder } from "@/features/play/ladder.tsx";
import type { Reminder } from "@/server/feature.ts";
import { CASUAL } from "@/server/games/kinds.ts";
import { findOwnGame } from "@/server/games/own_game.ts";
import { COMPUTER_DUEL } from "@/server/games/pointers.ts";
import {
  RULES_NAMES,
  rulesFields,
  rulesName,
} from "@/server/games/rules_fields.ts";
import { viewOf } from "@/server/games/view.ts";
import { remindersFor, waitingGames } from "@/server/games/waiting.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";
import { lastChoices } from "@/server/identity/last_choices.ts";
import { ifReadable } from "@/server/store/format.ts";
import { tables } from "@/server/store/tables.ts";

const MOST_WAITING_SHOWN = 3;
// Somebody who has only tried the board may still be looking for the computer.
const SHOTS_WITH_OFFER = 5;

/**
 * On the front page: the games that wait, and until the first shot, buttons
 * that start other games.
 */
export async function frontPagePanels(
  { state, url }: RouteContext,
  { view }: Screen,
): Promise<Panels | undefined> {
  if (view.kind !== CASUAL || !isHunt(view.terms)) return undefined;
  const { rules, labels } = view.terms;
  const { length } = view.you.shots;
  const hasOffer = view.phase.is !== "over" && !labels &&
    length <= SHOTS_WITH_OFFER;
  const isEmpty = hasOffer && length === 0;
  const { turns, rank } = lastChoices(state);
  const terms = { ...rulesFields(rules), turns };
  const [lead, level, others] = await Promise.all([
    url.pathname === "/" && whatWaits(state),
    rank ?? (isEmpty ? readLadder(state).then(({ next }) => next) : undefined),
    isEmpty && rulesName(rules) !== "little" ? othersWaiting(state) : 0,
  ]);
  if (!hasOffer) return { lead };
  const title = state.t("form.computer");
  if (!isEmpty) {
    // A shot's answer does not wait for a read of whom the player has beaten.
    const tools = level
      ? (
        <ComputerButton
          terms={terms}
          level={level}
          title={title}
          classes={BUTTON}
        />
      )
      : <Link href="/games?with=computer" class="button">{title}</Link>;
    return { lead, tools };
  }
  return {
    lead,
    rulesMenu: <RulesMenu rules={rules} />,
    offers: <QuickStart terms={terms} level={level!} othersWaiting={others} />,
  };
}

async function whatWaits(state: RequestState): Promise<JSX.Element> {
  const [games, reminders] = await Promise.all([
    waitingGames(state, MOST_WAITING_SHOWN),
    remindersFor(state),
  ]);
  return <WaitingGames games={games} reminders={reminders} />;
}

/** A reminder of the player's latest duel with the computer, if it is under way. */
export async function unfinishedDuel(state: RequestState): Promise<Reminder[]> {
  const { services, player, t } = state;
  const id = await services.store.get(tables.resumed(player, COMPUTER_DUEL));
  const game = id && await ifReadable(findOwnGame(state, id));
  if (!game || game.state.phase.is === "over") return [];
  return [{
    href: `/games/${id}`,
    title: t("waits.duel"),
    about: gameName(t, viewOf(state, game)),
  }];
}

const BUTTON =
  "button size-full gap-1 px-1.5 text-start text-sm/[1.15] [--face:28px]";

interface QuickStartProps {
  /** The fields of a duel on this board. */
  terms: Record<string, string>;
  level: Level;
  othersWaiting: number;
}

/** The other ways to play, under an empty board. Anyone is offered only while somebody waits. */
export function QuickStart(
  { terms, level, othersWaiting }: QuickStartProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <div class="flex flex-wrap gap-1.5 *:flex-auto max-[379px]:[&_.icon]:hidden wide:flex-col wide:gap-2 wide:*:min-h-13">
      <ComputerButton
        terms={terms}
        level={level}
        title={t("form.computer.heading")}
        classes={`${BUTTON} primary`}
      />
      <div class="grid">
        <Link
          href={`/games?${new URLSearchParams({
            with: "friend",
            rules: terms.rules,
          })}`}
          class={BUTTON}
        >
          <Icon name="friend" />
          {t("form.friend.heading")}
        </Link>
      </div>
      {othersWaiting > 0 && (
        <Form action="/games" fields={{ opponent: "anyone" }}>
          <Submit class={BUTTON}>
            <Icon name="globe" />
            <TwoLines
              title={t("quick.anyone")}
              about={t("quick.waiting", { count: othersWaiting })}
            />
          </Submit>
        </Form>
      )}
    </div>
  );
}

/** Starts a duel at one press, with the character and the turns that were last chosen. */
export function ComputerButton(
  { terms, level, title, classes }: Omit<QuickStartProps, "othersWaiting"> & {
    title: string;
    classes: string;
  },
): JSX.Element {
  const t = useTranslator();
  const turns = terms.turns === "alternate"
    ? ""
    : ` · ${t(`turns.${terms.turns as TurnRule}`)}`;
  return (
    <Form action="/games" fields={{ ...terms, opponent: level }} class="grid">
      <Submit class={classes}>
        <CrewFace level={level} />
        <TwoLines title={title} about={t(`level.${level}`) + turns} />
      </Submit>
    </Form>
  );
}

function TwoLines(
  { title, about }: { title: string; about: string },
): JSX.Element {
  return (
    <span>
      {title}{" "}
      <small class="block text-xs/none font-normal opacity-80">{about}</small>
    </span>
  );
}

/** The rule sets that an empty board can switch to. */
export function RulesMenu({ rules }: { rules: Rules }): JSX.Element {
  const t = useTranslator();
  const current = rulesName(rules);
  return (
    <Dropdown
      id="rules"
      classes="button max-w-28 gap-0 pr-1 pl-2 text-sm/none"
      label={
        <>
          {t.word("rules", current)}
          <Icon name="down" />
        </>
      }
    >
      <nav aria-label={t("form.rules")}>
        {RULES_NAMES.map((name) => (
          <Link
            href={name === CUSTOM
              ? "/games?with=solo&rules=custom#custom"
              : `/?rules=${name}`}
            current={name !== CUSTOM && name === current}
            class="item block py-2 aria-[current=page]:text-accent"
          >
            <b>{t(`rules.${name}`)}</b>{" "}
            <small class="block text-xs text-faint">
              {t(`rules.${name}.about`)}
            </small>
          </Link>
        ))}
      </nav>
    </Dropdown>
  );
}
