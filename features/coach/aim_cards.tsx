import type { ComponentChildren, JSX } from "preact";
import { CrewPortrait } from "@/components/faces.tsx";
import type { Screen } from "@/components/game/game_screen.ts";
import type { Panels } from "@/components/game/panels.ts";
import { localName, sideName } from "@/components/names.ts";
import type { PlayerPanels } from "@/components/player_panels.ts";
import { Icon, Link, MenuLink, useTranslator } from "@/components/ui/mod.ts";
import {
  aimFigure,
  aimScore,
  aimVerdict,
  type CharacterAims,
  characterAims,
  type ComparedAim,
  mean,
  SCALE_LEVELS,
  scaleOf,
  whyUnjudged,
} from "@/features/coach/aim.ts";
import {
  type Aims,
  comparedAim,
  findAims,
  judgeOwnGames,
} from "@/features/coach/judging.ts";
import { type GameAim, readProgress } from "@/features/player/mod.ts";
import type { Translator } from "@/messages/translator.ts";
import { rulesName } from "@/server/games/rules_fields.ts";
import type { GameView } from "@/server/games/view.ts";
import type { RequestState, RouteContext } from "@/server/http/context.ts";

const SHARED_SQUARES = 10;

/** The player's aim at the end of a game. An update does not wait for it, and the page then asks again with `?aim`. */
export async function aimPanels(
  { url, state, state: { t } }: RouteContext,
  { view, isUpdate }: Screen,
): Promise<Panels | undefined> {
  const { id, kind, phase, you } = view;
  // A small child's game ends without numbers.
  if (rulesName(view.terms.rules) === "little") return undefined;
  if (!id || phase.is !== "over" || whyUnjudged(kind, view, you)) {
    return undefined;
  }
  const waits = !isUpdate || waitsForAim(url);
  const aims = await findAims(state, id, waits);
  const compared = aims && comparedAim(kind, view, aims);
  return {
    endingLead: <AimCard view={view} aims={aims} compared={compared} />,
    pageState: { restUrl: aims || waits ? undefined : `/games/${id}?aim` },
    share: { line: compared && sharedAim(t, compared.aim) },
  };
}

/** Whether the answer to this address should wait until the aim is known. */
export function waitsForAim({ searchParams, pathname }: URL): boolean {
  return searchParams.has("aim") || pathname.endsWith("/share");
}

/** Its size is the same before and after the aim is known. */
function AimCard(
  { view, aims, compared }: {
    view: GameView;
    aims?: Aims;
    compared?: ComparedAim;
  },
): JSX.Element {
  const t = useTranslator();
  const { kind, terms, policy, you, them } = view;
  const aim = compared?.aim;
  const theirs = aims &&
    comparedAim(kind, { ...view, you: them, them: you }, aims)?.aim;
  const title = !compared
    ? t("review.ask")
    : policy.oneDevice
    ? t("aim.of", { name: localName(t, you.side) })
    : aimVerdict(t, compared);
  const theirText = theirs === undefined ? undefined : t("aim.theirs", {
    name: sideName(t, view, them),
    aim: aimFigure(t, theirs),
  });
  return (
    <Link
      id="aim"
      href={`/games/${view.id}/review`}
      class="card block py-1 pr-2 pl-3 no-underline hover:border-faint"
    >
      <AimHeading
        aim={aim}
        title={title}
        about={t("aim.what")}
      >
        <Icon name="next" />
      </AimHeading>
      <span class="relative block pr-2 portrait:[@media(max-height:42rem)]:[.duel_&]:hidden">
        <AimScale
          characters={characterAims([scaleOf(kind, terms)])}
          aim={aim}
          theirs={theirs}
        />
        <small class="absolute top-4.5 line-clamp-2 max-w-[38%] text-tiny/tight text-faint">
          {theirText}
        </small>
      </span>
    </Link>
  );
}

function sharedAim(t: Translator, aim: number): string {
  const filled = Math.round(aim * SHARED_SQUARES);
  const bar = "🟨".repeat(filled) + "⬜".repeat(SHARED_SQUARES - filled);
  return `${bar} ${t("aim.shared", { score: aimScore(aim) })}`;
}

const GAMES_SHOWN = 10;
const FEWEST_FOR_TREND = 3;
// The standard deviation of one player's aim from game to game.
const SPREAD = 0.06;

/** The aim of the player's last ten games, its trend, and the lesson to work on. */
export async function aimOnPlayerPage(
  state: RequestState,
): Promise<PlayerPanels> {
  const { t } = state;
  await judgeOwnGames(state);
  const { aims, commonest } = await readProgress(state);
  if (aims.length === 0) return {};
  const latest = aims.slice(-GAMES_SHOWN);
  const aim = mean(latest.map((it) => it.aim));
  const characters = characterAims(latest.map(({ scale }) => scale));
  return {
    gameNotes: Object.fromEntries(
      aims.map((
        it,
      ) => [it.game, t("aim.inList", { aim: aimFigure(t, it.aim) })]),
    ),
    lead: (
      <section id="aim" class="card list" aria-label={t("review.aim")}>
        <div class="py-2 pr-5 pl-3">
          <AimHeading
            aim={aim}
            title={aimVerdict(t, { aim, characters })}
            about={t("aim.latest", { count: latest.length })}
          />
          <AimScale characters={characters} aim={aim} />
          {aims.length >= FEWEST_FOR_TREND && (
            <p class="mt-1 text-sm text-faint">{trendText(t, aims)}</p>
          )}
        </div>
        {commonest && (
          <MenuLink
            href={`/learn#${commonest}`}
            picture={<Icon name="hint" />}
            title={t(`lesson.${commonest}`)}
            about={t("aim.workOn")}
          />
        )}
      </section>
    ),
  };
}

/**
 * Compares the later half of the games with the earlier half. A change counts if
 * it is over one standard error, and not merely due to rules that are kinder to
 * everybody's aim.
 */
function trendText(t: Translator, games: GameAim[]): string {
  const half = Math.floor(games.length / 2);
  const halves = [games.slice(0, half), games.slice(-half)];
  const [from, to] = halves.map((it) => mean(it.map(({ aim }) => aim)));
  const [parFrom, parTo] = halves.map((it) =>
    characterAims(it.map(({ scale }) => scale))?.medium
  );
  const dueToRules = parFrom && parTo ? parTo - parFrom : 0;
  const changes = [to - from, to - from - dueToRules];
  const error = SPREAD * Math.sqrt(2 / half);
  const figures = { from: aimFigure(t, from), to: aimFigure(t, to) };
  if (changes.every((it) => it > error)) return t("aim.trend.up", figures);
  if (changes.every((it) => it < -error)) return t("aim.trend.down", figures);
  return t("aim.trend.steady");
}

// The characters' aims can be a few points apart, so their faces stand evenly
// spaced, each with a line to its own.
const FACE_POSITIONS = { easy: "50%", medium: "70%", hard: "90%" };

interface AimScaleProps {
  /** Absent under rules for which they have not been measured. */
  characters?: CharacterAims;
  /** Absent while it is being worked out. */
  aim?: number;
  /** The opponent's aim, which is drawn as a thinner bar. */
  theirs?: number;
}

/** A bar from 0 to 100 for the player's aim, over the characters' names and faces. */
export function AimScale(
  { characters, aim, theirs }: AimScaleProps,
): JSX.Element {
  const t = useTranslator();
  return (
    <svg
      class={`w-full overflow-visible [zoom:var(--zoom)] ${
        characters ? "h-[52px]" : "h-3  [#ending_&]:h-[34px]"
      }`}
      aria-hidden="true"
    >
      <clipPath id="round-face">
        <circle cx="24" cy="24" r="24" />
      </clipPath>
      {characters &&
        SCALE_LEVELS.map((level) => (
          <>
            <line
              x1={positionOf(characters[level])}
              x2={FACE_POSITIONS[level]}
              y1="10"
              y2="21"
              class="stroke-faint"
            />
            <svg x={FACE_POSITIONS[level]} y="19" class="overflow-visible">
              <g
                transform="translate(-10) scale(.42)"
                clip-path="url(#round-face)"
              >
                <CrewPortrait level={level} />
              </g>
              <text y="31" text-anchor="middle" class="fill-faint text-[10px]">
                {t(level === "hard" ? "aim.officers" : `level.${level}`)}
              </text>
            </svg>
          </>
        ))}
      <rect y="1" width="100%" height="9" rx="4.5" class="fill-line" />
      {aim !== undefined && (
        <rect
          y="1"
          width={positionOf(aim)}
          height="9"
          rx="4.5"
          class="aim-bar fill-gold"
        />
      )}
      {theirs !== undefined && (
        <rect
          y="12"
          width={positionOf(theirs)}
          height="3"
          rx="1.5"
          class="aim-bar fill-faint"
        />
      )}
    </svg>
  );
}

function positionOf(aim: number): string {
  return `${aimScore(aim)}%`;
}

/** An aim as a large figure, with two lines of text beside it. */
export function AimHeading(
  { aim, title, about, children }: {
    aim?: number;
    title: string;
    about: string;
    children?: ComponentChildren;
  },
): JSX.Element {
  const t = useTranslator();
  return (
    <span class="flex h-10 items-center gap-2">
      <b class="w-[2.6em] flex-none text-[min(1.5rem,6.2vw)]/none font-extrabold whitespace-nowrap text-accent">
        {aim === undefined ? "?" : aimFigure(t, aim)}{" "}
        <small class="block text-tiny/3 font-normal text-faint">
          {t("review.aim")}
        </small>
      </b>{" "}
      <span class="min-w-0 grow">
        <b class="block truncate text-detail/tight min-[380px]:text-sm/tight">
          {title}
        </b>{" "}
        <small class="line-clamp-2 text-xs/none text-faint">{about}</small>
      </span>
      {children}
    </span>
  );
}
