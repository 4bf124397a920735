import type { JSX } from "preact";
import { fleetAfter, FleetList } from "@/components/board/fleet_list.tsx";
import { QuestionBoard } from "@/components/board/question_board.tsx";
import type { BoardData } from "@/components/board/squares.ts";
import { Stage } from "@/components/game/stage.tsx";
import {
  Form,
  Icon,
  Link,
  ShareControls,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { Cornering } from "@/engine/puzzles/corner.ts";
import type { Shot } from "@/engine/shot.ts";
import { placementOf } from "@/engine/solver/berths.ts";
import type { PuzzleView } from "@/features/puzzles/attempts.ts";
import { hasId } from "@/features/puzzles/id_set.ts";
import { whyWrong } from "@/features/puzzles/puzzle_text.ts";
import { SetSymbols } from "@/features/puzzles/set_links.tsx";
import {
  lessonOf,
  nextInSet,
  puzzleUrl,
  type SetProgress,
} from "@/features/puzzles/sets.ts";
import type { Translator } from "@/messages/translator.ts";

// With more outlines than this, the numbers under them could not be read.
const MOST_DRAWN = 3;
// Tips are shown until the player has done this many puzzles.
const TIPS_UNTIL = 12;

/** A puzzle, with everything else needed to draw it. */
export interface PuzzleScreen extends PuzzleView {
  set?: string;
  /** Whether a solved corner puzzle shows its starting position and numbers. */
  asksWhy: boolean;
  /** The player's progress in `set`, or else in today's puzzles. */
  progress: SetProgress;
  origin: string;
  isUpdate: boolean;
}

interface Props {
  screen: PuzzleScreen;
}

/** Whether the board shows the ship that was cornered, and no numbers. */
function showsWreck({ puzzle, attempt, asksWhy }: PuzzleScreen): boolean {
  return puzzle.kind === "corner" && attempt.solved === true && !asksWhy;
}

function shownShots(screen: PuzzleScreen): readonly Shot[] {
  return screen.attempt.solved && !showsWreck(screen)
    ? screen.puzzle.shots
    : screen.attempt.shots;
}

/** The puzzle's board, the ships that are left, and the controls. */
export function PuzzleFragment({ screen }: Props): JSX.Element {
  const t = useTranslator();
  const { puzzle: { rules }, attempt: { solved } } = screen;
  const shots = shownShots(screen);
  const fleet = fleetAfter(rules, shots);
  return (
    <div id="game" class="relative">
      <Stage id="battle" sea={<Sea screen={screen} />}>
        <div id="fleet" class="wide:pt-[18px]">
          <FleetList
            heading={t("fleet.hidden")}
            rules={rules}
            fleet={fleet}
            isBeside
          />
        </div>
        <div
          id={solved === null ? "asking" : "answered"}
          class="flex grow flex-col gap-2"
        >
          {solved === null
            ? <Asking screen={screen} />
            : <Answered screen={screen} />}
        </div>
      </Stage>
    </div>
  );
}

/**
 * The numbers that explain the answer: how many hiding places cover each cell,
 * or on a corner puzzle's "why" page how many misses firing there would cost.
 */
function explanation(
  t: Translator,
  { puzzle: { kind, rules }, attempt: { solution }, asksWhy }: PuzzleScreen,
): Pick<BoardData, "counts" | "phantoms"> {
  const { places, counts, answers } = solution;
  const berths = [...new Set(places.flat())];
  const cornering = kind === "corner" && asksWhy && new Cornering(places);
  return {
    counts: {
      at: counts.map((count, cell) =>
        count === 0
          ? undefined
          : cornering
          ? cornering.answer(cell).misses
          : count
      ),
      best: answers,
      label(cell, count, isBest): string {
        const label = t(cornering ? "puzzle.cell.misses" : "puzzle.cell", {
          cell,
          count,
        });
        return isBest ? t("puzzle.cell.right", { label }) : label;
      },
    },
    phantoms: berths.length <= MOST_DRAWN
      ? berths.map((it) => placementOf(it, rules.size))
      : [],
  };
}

function Sea({ screen }: Props): JSX.Element {
  const t = useTranslator();
  const {
    puzzle,
    puzzle: { rules },
    attempt: { solved },
    cells,
    set,
    stage,
    isShown,
    isUpdate,
  } = screen;
  const why = solved !== null && !showsWreck(screen) && explanation(t, screen);
  const tried = isShown ? undefined : solved && why ? cells[0] : cells.at(-1);
  return (
    <Form
      id="fire"
      action={puzzleUrl(puzzle.id, set)}
      fields={{ stage }}
      updates
    >
      <QuestionBoard
        caption={t("waters.hidden")}
        field="target"
        rules={rules}
        shots={shownShots(screen)}
        tried={tried}
        why={why}
        closed={solved !== null}
        autofocus={isUpdate || solved !== null ? undefined : tried}
      />
    </Form>
  );
}

function Asking(
  { screen: { puzzle, record, set, stage, progress } }: Props,
): JSX.Element {
  const t = useTranslator();
  const lesson = lessonOf(set);
  const tip = lesson
    ? t(`learn.${lesson}`)
    : hasId(record.seen, puzzle.id)
    ? t("puzzle.unrated")
    : t.sentences(
      record.history.length < TIPS_UNTIL && t(`puzzle.${puzzle.kind}.tip`),
      t("custom.mayTouch"),
      t("puzzle.showCosts"),
    );
  return (
    <>
      <p class="grow px-1 text-detail/tight text-faint wide:text-control">
        {tip} {!set && (
          <Link href="/learn" class="font-semibold text-ink">
            {t("coach.learn")}
          </Link>
        )}
      </p>
      <div class="flex flex-wrap items-center justify-between gap-x-2">
        {set
          ? (
            <Link href={setUrl(progress)} class="button quiet">
              <SetSymbols puzzles={progress.puzzles} />
              {t(lesson ? "coach.learn" : "puzzles.today")}
            </Link>
          )
          : (
            <Link href="/solitaire" class="button">
              <Icon name="grid" />
              {t("solitaire.title")}
            </Link>
          )}
        <Form
          action={puzzleUrl(puzzle.id, set)}
          fields={{ show: "yes", stage }}
          class="guarded"
          updates
        >
          <Submit class="button quiet min-h-11 px-2">
            {t("coach.show")}
          </Submit>
        </Form>
      </div>
    </>
  );
}

function Answered({ screen }: Props): JSX.Element {
  const t = useTranslator();
  const { puzzle, attempt: { solved }, set, progress, origin, isUpdate } =
    screen;
  const next = set ? nextInSet(progress, puzzle.id) : "/puzzles";
  return (
    <>
      <p class="grow px-1 text-detail/tight text-faint wide:text-control">
        {showsWreck(screen)
          ? (
            <Link href={puzzleUrl(puzzle.id, set, "why")}>
              {t("puzzle.seeWhy")}
            </Link>
          )
          : t.sentences(
            whyWrong(t, screen),
            t(
              puzzle.kind === "corner" && screen.asksWhy
                ? "puzzle.numbers.misses"
                : "puzzle.numbers",
            ),
          )}
      </p>
      <div class="guarded flex flex-wrap gap-1.5">
        <Link
          href={next ?? setUrl(progress)}
          class="button primary grow"
          autofocus={!isUpdate}
        >
          {t(
            next
              ? "puzzle.next"
              : lessonOf(set)
              ? "puzzle.toLessons"
              : "puzzle.result",
          )}
        </Link>
        {!solved && (
          <Link href={puzzleUrl(puzzle.id, set, "again")} class="button">
            {t("puzzle.again")}
          </Link>
        )}
        {solved && (
          <ShareControls
            text={origin + puzzleUrl(puzzle.id)}
            classes="button"
            isAlone
          />
        )}
      </div>
    </>
  );
}

function setUrl({ name }: SetProgress): string {
  return lessonOf(name) ? `/learn#${name}` : `/puzzles/today?date=${name}`;
}
