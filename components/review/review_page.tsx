import type { JSX } from "preact";
import type { Odds } from "../../engine/solver/odds.ts";
import Stepper from "../../islands/stepper.tsx";
import type { ReviewedGame } from "../../server/games/review.ts";
import { Board } from "../board/board.tsx";
import { squaresOf } from "../board/squares.ts";
import { Figure } from "../figure.tsx";
import { Link } from "../link.tsx";
import { Sheet } from "../sheet.tsx";
import { Table } from "../table.tsx";
import { counted, gameName, outcome, percent } from "../words.ts";
import { LayoutsChart } from "./layouts_chart.tsx";
import { comparison, stepText, VERDICTS } from "./verdicts.ts";

/** A review open at one shot. There are no odds if no shot was fired. */
export interface ReviewScreen extends ReviewedGame {
  step: number;
  odds?: Odds;
}

/** The review: the game in words, then one shot on the board, then them all. */
export function ReviewPage({ data }: { data: ReviewScreen }): JSX.Element {
  const { view, review, step, odds } = data;
  const back = <Link href={`/games/${view.id}`}>Back to the game</Link>;
  if (!odds) {
    return (
      <Sheet heading="Review">
        <p>You fired no shots, so there is nothing to review. {back}</p>
      </Sheet>
    );
  }
  return (
    <div class="grid gap-8 pt-4">
      <section class="stack">
        <h1 class="title text-3xl">Review</h1>
        <p class="note">{gameName(view)}. {back}</p>
        <Summary game={data} />
      </section>
      <section id="step" class="stack scroll-mt-2">
        <h2 class="heading">Shot by shot</h2>
        <Stepper text={stepText(data, step)} step={step} last={view.guesses} />
        <div id="position" class="columns">
          <Position screen={data} odds={odds} />
          <LayoutsChart game={data} step={step} />
        </div>
      </section>
      <Table
        caption="Every shot"
        columns={["Shot", "Chance", "Likeliest", "Verdict"]}
        rows={review.shots.map((shot, index) => [
          <a href={stepUrl(index + 1)}>
            {index + 1}. {shot.cell} {outcome(view.rules, view.shots[index])}
          </a>,
          percent(shot.chance),
          `${shot.bestCell} ${percent(shot.bestChance)}`,
          VERDICTS[shot.verdict],
        ])}
      />
    </div>
  );
}

function Summary({ game }: { game: ReviewedGame }): JSX.Element {
  const { accuracy, luck, shots, costliest, impossible, exact } = game.review;
  const hits = Math.abs(luck).toFixed(1);
  const shotLink = (number: number): JSX.Element => (
    <a href={stepUrl(number)}>Shot {number}, {shots[number - 1].cell}</a>
  );
  return (
    <>
      <dl class="figures max-sm:grid-cols-2">
        <Figure name="Your shots" value={shots.length} />
        <Figure name="Expert's shots" value={game.review.expertShots} />
        <Figure name="Accuracy" value={percent(accuracy ?? 0)} />
        <Figure name="Luck" value={`${luck < 0 ? "−" : "+"}${hits} hits`} />
      </dl>
      <p class="max-w-2xl">
        Accuracy is how near your shots came, on average, to the likeliest
        cell's chance. Luck is apart from that: you made {hits}{" "}
        {luck < 0 ? "fewer" : "more"}{" "}
        hits than your own shots' chances add up to. Expert hunted this same
        fleet, unseen.
        {!exact && " Under these rules the chances are estimates."}
      </p>
      <h2 class="heading">Costliest shots</h2>
      {costliest.length === 0
        ? <p>None: every shot went to a likeliest cell.</p>
        : (
          <ol class="grid gap-1">
            {costliest.map((number) => (
              <li>{shotLink(number)}. {comparison(shots[number - 1])}</li>
            ))}
          </ol>
        )}
      {impossible.length === 0 ? <p>Every shot could have hit.</p> : (
        <p>
          {counted(impossible.length, "shot")}{" "}
          could not have hit, because no ship afloat could lie there:{" "}
          {impossible.map((number, index) => (
            <>{index > 0 && "; "}{shotLink(number)}</>
          ))}.
        </p>
      )}
    </>
  );
}

function Position(
  { screen: { view, step }, odds }: { screen: ReviewScreen; odds: Odds },
): JSX.Element {
  const { rules, shots } = view;
  const ringed = shots[step - 1].cell;
  return (
    <div class="stack">
      <Board
        caption={`Chances of a hit before shot ${step}`}
        squares={squaresOf({
          rules,
          shots: shots.slice(0, step - 1),
          odds,
          ringed,
        })}
      />
      <p class="note">
        Chances in percent before this shot. Your cell is ringed, and the
        likeliest is underlined.
      </p>
    </div>
  );
}

function stepUrl(step: number): string {
  return `?shot=${step}#step`;
}
