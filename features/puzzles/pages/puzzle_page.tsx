import type { JSX } from "preact";
import { FleetList } from "../../../components/board/fleet_list.tsx";
import { QuestionBoard } from "../../../components/board/question_board.tsx";
import { Stage } from "../../../components/game/stage.tsx";
import { PassOn } from "../../../components/ui/copyable.tsx";
import { Form } from "../../../components/ui/form.tsx";
import { Link } from "../../../components/ui/link.tsx";
import { useWords } from "../../../components/ui/words.ts";
import { placementOf } from "../../../engine/solver/berths.ts";
import type { PuzzleView } from "../answering.ts";
import { hasId } from "../id_set.ts";
import { whyWrong } from "../puzzle_words.ts";
import {
  nextInSet,
  puzzleUrl,
  type SetName,
  type SetProgress,
} from "../sets.ts";
import { SetMarks } from "../today_door.tsx";

// More ships than this would hide the counts under them.
const MOST_DRAWN = 3;
// Until they have done so many, a player is told how to go about each.
const TIPS_UNTIL = 12;

/** A puzzle, and what else it takes to draw it. */
export interface PuzzleScreen extends PuzzleView {
  set?: SetName;
  /** With that set, or else with today's. */
  progress: SetProgress;
  origin: string;
  isUpdate: boolean;
}

interface Props {
  screen: PuzzleScreen;
}

/** The address at which a puzzle is tried afresh. */
export function againUrl({ puzzle, set }: PuzzleScreen): string {
  return `${puzzleUrl(puzzle.id, set)}${set ? "&" : "?"}again`;
}

/** The sea, the ships that are left, and at the foot what can be done. */
export function PuzzleFragment({ screen }: Props): JSX.Element {
  const t = useWords();
  const { puzzle: { rules, shots }, attempt: { solved } } = screen;
  const fleet = rules.fleet.map(({ ship }) => ({
    sunk: shots.some((it) => it.result === "sunk" && it.ship === ship),
  }));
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

function Sea({ screen }: Props): JSX.Element {
  const t = useWords();
  const {
    puzzle,
    attempt: { solved, shots, solution },
    cells,
    set,
    isShown,
    isUpdate,
  } = screen;
  const { rules } = puzzle;
  const berths = [...new Set(solution.places.flat())];
  const why = solved !== null && {
    counts: {
      at: solution.counts,
      best: solution.answers,
      label: (cell: string, count: number, isBest: boolean) =>
        t(isBest ? "puzzle.cell.right" : "puzzle.cell", { cell, count }),
    },
    phantoms: berths.length <= MOST_DRAWN
      ? berths.map((it) => placementOf(it, rules.size))
      : [],
  };
  // A ship that has been cornered is explained from the start.
  const tried = isShown ? undefined : solved ? cells[0] : cells.at(-1);
  return (
    <Form id="fire" action={puzzleUrl(puzzle.id, set)} updates>
      <QuestionBoard
        caption={t("waters.hidden")}
        field="target"
        rules={rules}
        shots={solved ? puzzle.shots : shots}
        tried={tried}
        why={why}
        closed={solved !== null}
        autofocus={isUpdate || solved !== null ? undefined : tried}
      />
    </Form>
  );
}

function Asking(
  { screen: { puzzle, solver, set, progress } }: Props,
): JSX.Element {
  const t = useWords();
  const tip = hasId(solver.seen, puzzle.id)
    ? t("puzzle.unrated")
    : set && set !== "today"
    ? t(`learn.${set}`)
    : solver.history.length < TIPS_UNTIL && t(`puzzle.${puzzle.kind}.tip`);
  return (
    <>
      <p class="grow px-1 text-detail/tight text-faint wide:text-control">
        {tip}
      </p>
      <div class="flex flex-wrap items-center justify-between gap-x-2">
        <Link
          href={setUrl(progress)}
          class={set || !nextInSet(progress) ? "button quiet" : "button"}
        >
          <SetMarks puzzles={progress.puzzles} />
          {t(progress.name === "today" ? "puzzles.today" : "coach.learn")}
        </Link>
        <Form
          action={puzzleUrl(puzzle.id, set)}
          fields={{ show: "yes" }}
          class="guarded"
          updates
        >
          <button type="submit" class="button quiet min-h-11 px-2">
            {t("coach.show")}
          </button>
        </Form>
      </div>
    </>
  );
}

function Answered({ screen }: Props): JSX.Element {
  const t = useWords();
  const { puzzle, attempt: { solved }, set, progress, origin, isUpdate } =
    screen;
  const next = set ? nextInSet(progress) : "/puzzles";
  return (
    <>
      <p class="grow px-1 text-detail/tight text-faint wide:text-control">
        {t.sentences(whyWrong(t, screen), t("puzzle.numbers"))}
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
              : set === "today"
              ? "puzzle.result"
              : "puzzle.toLessons",
          )}
        </Link>
        {!solved && (
          <Link href={againUrl(screen)} class="button">
            {t("puzzle.again")}
          </Link>
        )}
        {solved && (
          <PassOn text={origin + puzzleUrl(puzzle.id)} look="button" isAlone />
        )}
      </div>
    </>
  );
}

function setUrl({ name }: SetProgress): string {
  return name === "today" ? "/puzzles/today" : `/learn#${name}`;
}
