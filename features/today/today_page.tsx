import type { JSX } from "preact";
import { ShipShapes } from "@/components/board/ship_drawings.tsx";
import {
  Copyable,
  Form,
  Icon,
  Link,
  Note,
  ShareControls,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { RULES } from "@/engine/rules.ts";
import { LEVEL_FLEETS } from "@/engine/solitaire/levels.ts";
import { levelOn } from "@/features/solitaire/mod.ts";
import {
  FriendsToday,
  WeekOfFriends,
} from "@/features/today/circle_tables.tsx";
import { DailyScores, type DayScores } from "@/features/today/daily_result.tsx";
import {
  type Day,
  DAY_GAMES,
  type DayGame,
  dayText,
  doneIn,
  nextIn,
  resultIn,
} from "@/features/today/day.ts";
import ShareButtons from "@/islands/share_buttons.tsx";
import type { Translator } from "@/messages/translator.ts";
import { DAY, dayNumber } from "@/server/days.ts";

/** The streak, the day's three games, and one button for the next of them. */
export function TodayPage(
  { day, scores, origin, isWithdrawn }: {
    day: Day;
    scores: DayScores;
    origin: string;
    isWithdrawn: boolean;
  },
): JSX.Element {
  const t = useTranslator();
  const next = nextIn(day);
  const done = doneIn(day);
  const text = dayText(t, day, origin);
  const hasResult = Object.values(done).includes(true);
  const date = new Date(day.date);
  return (
    <div class="mx-auto flex min-h-[min(100svh-3.5rem,40rem)] max-w-xl flex-col gap-3 wide:max-w-6xl wide:pt-4">
      <div class="flex flex-wrap items-center justify-between gap-x-2">
        <div>
          <h1 class="text-headline/tight font-bold tracking-tight sm:text-title/tight">
            {t("today.title")}
          </h1>
          <p class="text-sm text-faint first-letter:uppercase">
            {date.toLocaleDateString(t.language, {
              weekday: "long",
              day: "numeric",
              month: "long",
              timeZone: "UTC",
            })}
          </p>
        </div>
        <p id="streak" class="text-end text-xs text-faint">
          <b class="block text-title/none font-extrabold text-ink">
            <span
              aria-hidden="true"
              class={day.streak.days ? undefined : "[filter:grayscale(1)]"}
            >
              🔥
            </span>{" "}
            {day.streak.days}
          </b>{" "}
          {t("record.streak", { count: day.streak.days })}
        </p>
      </div>
      <Week day={day} />
      {isWithdrawn && (
        <p role="status" class="card p-3 text-sm">{t("day.withdrawn")}</p>
      )}
      <ul class="days-games card list">
        {(Object.keys(DAY_GAMES) as DayGame[]).map((game) => (
          <li>
            <Link href={DAY_GAMES[game]} class="menu-link py-2.5">
              <Thumbnail game={game} />
              <span class="min-w-0 grow">
                <b class="text-base">{t(`today.${game}`)}</b>{" "}
                <small>
                  {resultIn(t, day, game) ?? aboutText(t, day, game)}
                </small>
              </span>
              {game === "hunt" && done.hunt && !day.hunt.shots
                ? undefined
                : done[game]
                ? (
                  <span class="text-accent">
                    <Icon name="tick" label={t("daily.played")} />
                  </span>
                )
                : <Icon name="next" />}
            </Link>
          </li>
        ))}
      </ul>
      <div class="grid grow grid-cols-1 content-between gap-3 wide:grid-cols-2 wide:content-start wide:items-start wide:gap-4">
        <div class="grid grid-cols-1 gap-3">
          <Company day={day} scores={scores} />
          {day.circle && <WeekOfFriends circle={day.circle} />}
        </div>
        <div class="grid grid-cols-1 gap-1">
          {next
            ? (
              <Link href={DAY_GAMES[next]} class="button primary min-h-12">
                {t(`today.${next}.play`)}
              </Link>
            )
            : <p class="pb-2 text-center font-semibold">{t("today.allDone")}
            </p>}
          {!next && (
            <div class="*:*:min-h-12 *:*:grow">
              <ShareControls
                text={text}
                classes="button primary"
                label={t("day.share")}
                isAlone
              />
            </div>
          )}
          {next && hasResult && (
            <div class="pt-1 *:*:grow">
              <ShareControls
                text={text}
                classes="button"
                label={t("day.share")}
                isAlone
              />
            </div>
          )}
          <div class="flex flex-wrap items-center justify-around">
            {day.hasLinks && (
              <Form action="/today" fields={{ withdraw: "yes" }}>
                <Submit class="button quiet">{t("day.withdraw")}</Submit>
              </Form>
            )}
            {!next && (
              <Link href="/solitaire" class="button quiet">
                {t("solitaire.more")}
              </Link>
            )}
            <Link href="/daily/archive" class="button quiet">
              {t("archive.link")}
            </Link>
          </div>
          {hasResult && (
            <noscript>
              <Copyable label={t("share.result")} text={text} />
            </noscript>
          )}
        </div>
      </div>
      <ShareButtons />
    </div>
  );
}

/** The friends' table. Somebody with no friends gets a line that invites them to share, and everybody's chart. */
export function Company(
  { day: { circle, hunt }, scores }: { day: Day; scores: DayScores },
): JSX.Element {
  const t = useTranslator();
  if (circle) return <FriendsToday circle={circle} />;
  return (
    <>
      <Note>{t("day.invite")}</Note>
      {(scores.length > 0 || hunt.shots) && (
        <DailyScores scores={scores} own={hunt.shots} />
      )}
    </>
  );
}

function aboutText(t: Translator, { date }: Day, game: DayGame): string {
  if (game !== "solitaire") return t(`today.${game}.about`);
  const { size } = LEVEL_FLEETS[levelOn(date)];
  return `${t(`solitaire.level.${levelOn(date)}`)} · ${size}×${size}`;
}

/** The last seven days, each with a tick if it kept the streak, or an anchor if the streak survived it. */
function Week(
  { day: { date, streak: { week, anchors } } }: { day: Day },
): JSX.Element {
  const t = useTranslator();
  return (
    <ol class="flex justify-between text-center text-xs text-faint wide:mx-auto wide:-mt-16 wide:mb-2 wide:gap-[1vw]">
      {week.map((isKept, at) => {
        const day = new Date((dayNumber(date) - week.length + 1 + at) * DAY);
        const name = (weekday: "narrow" | "long"): string =>
          day.toLocaleDateString(t.language, { weekday, timeZone: "UTC" });
        return (
          <li>
            <span aria-hidden="true">{name("narrow")}</span>
            <span class="sr-only">{name("long")}</span>
            <span
              class={`mt-1 grid size-[calc(34px*var(--zoom))] place-items-center rounded-full ${
                isKept
                  ? "bg-gold text-on-gold"
                  : at === week.length - 1
                  ? "border-2 border-accent"
                  : "border-2 border-line"
              }`}
            >
              {isKept && <Icon name="tick" label={t("daily.played")} />}
              {anchors[at] && <Icon name="anchor" label={t("streak.anchor")} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** A corner of a sea that suggests the game. It is not today's. */
function Thumbnail({ game }: { game: DayGame }): JSX.Element {
  return (
    <svg
      viewBox="0 0 400 400"
      class="size-14 flex-none rounded-lg bg-(--water)"
      aria-hidden="true"
    >
      <path
        d="M0 0v400M100 0v400M200 0v400M300 0v400M400 0v400M-200 100h800M-200 200h800M-200 300h800"
        stroke="#fff3"
        stroke-width="6"
      />
      <g
        class={game === "hunt" ? "hull wreck" : "hull"}
        transform={game === "puzzles" ? "translate(0 300)" : "translate(0 100)"}
      >
        <ShipShapes kind={RULES.classic.fleet[game === "puzzles" ? 4 : 2]} />
      </g>
      {game === "solitaire"
        ? (
          <g fill="#fff" font-size="96" font-weight="800" text-anchor="middle">
            <circle cx="150" cy="350" r="32" fill="#a9bac9" />
            {[0, 3, 0, 1].map((count, y) => (
              <text x="350" y={y * 100 + 84}>{count}</text>
            ))}
          </g>
        )
        : (
          <path
            d="M250 50h.1M50 250h.1M350 350h.1"
            stroke="var(--miss)"
            stroke-width="36"
            stroke-linecap="round"
          />
        )}
      {game === "puzzles" && (
        <text
          x="250"
          y="245"
          fill="#ffc24b"
          font-size="190"
          font-weight="800"
          text-anchor="middle"
        >
          ?
        </text>
      )}
    </svg>
  );
}
