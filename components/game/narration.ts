import type { Odds } from "../../engine/solver/odds.ts";
import type { DuelView, SoloView, View } from "../../server/games/view.ts";
import {
  guessCount,
  layoutCount,
  outcome,
  percent,
  shipName,
} from "../words.ts";
import type { Screen } from "./screen.ts";

const REMATCH_NEWS: Record<NonNullable<DuelView["rematch"]>, string> = {
  offered: "You have offered a rematch. Your friend has not answered yet.",
  asked: "Your friend offers a rematch.",
  agreed: "You have both agreed to a rematch.",
  declined: "You have said no to a rematch.",
  left: "Your friend has left, so there is no rematch.",
  unjoined: "The invitation is withdrawn.",
};

/** The status line: what just happened and what comes next. */
export function statusOf({ view, problem, moved, ship }: Screen): string {
  if (problem) return problem;
  if (moved && view.opponent && view.status === "placing" && !view.ready) {
    return movedText(view, moved === "ship" ? ship : undefined);
  }
  if (view.hint) return hintText(view.hint);
  return view.opponent ? duelStatus(view) : soloStatus(view);
}

/** The page title, which a screen reader says first after a page load. */
export function titleOf(screen: Screen): string | undefined {
  const { view, problem } = screen;
  if (problem) return `Error: ${problem}`;
  if (view.opponent && view.yourTurn) {
    return `Your turn. ${statusOf(screen).replace(/ ?Your turn\.$/, "")}`;
  }
  const isFresh = view.status === "playing" && view.guesses === 0;
  if (view.opponent || view.hint || !isFresh) return statusOf(screen);
  return view.daily ? "Daily board" : undefined;
}

/** How a finished game ended, in a few words. */
export function endingOf(view: View): string {
  const guesses = guessCount(view);
  if (!view.opponent) {
    return view.status === "won"
      ? `You won in ${guesses}`
      : `You gave up after ${guesses}`;
  }
  if (view.rematch === "unjoined") return "You cancelled the game";
  if (view.resigned === "you") return "You resigned";
  if (view.resigned) return "You won: your friend resigned";
  return view.status === "won" ? `You won in ${guesses}` : "You lost";
}

function hintText({ cell, chance, layouts, exact }: Odds): string {
  const count = layoutCount(layouts, exact);
  const label = exact ? "Hint" : "Estimated hint";
  return `${label}: ${cell} is likeliest to hit, at ${percent(chance)}. ` +
    `Still possible: ${count}.`;
}

function soloStatus(view: SoloView): string {
  if (view.status === "lost") return `${endingOf(view)}. Here is the fleet.`;
  if (view.guesses === 0) {
    return view.daily
      ? "One fleet for everybody today, and one attempt. Press a cell to fire."
      : `${view.fleet.length} ships are hiding. Press a cell to fire.`;
  }
  const shot = ownShot(view);
  return view.status === "won" ? `${shot} ${endingOf(view)}.` : shot;
}

function duelStatus(view: DuelView): string {
  if (view.status === "placing") return placingStatus(view);
  const news = view.rematch ? REMATCH_NEWS[view.rematch] : "";
  if (view.resigned || news) return `${endingOf(view)}. ${news}`.trim();

  const isFriend = view.opponent === "friend";
  const next = view.status !== "playing"
    ? `${endingOf(view)}.`
    : view.yourTurn
    ? "Your turn."
    : "Waiting for your friend.";
  if (view.guesses + view.replies === 0) {
    return `Both fleets are ready. ${next}`;
  }
  // A friend's reply comes later, when the player's own shot is old news.
  const tellsOwn = view.guesses > 0 && !(isFriend && view.replies > 0);
  return [tellsOwn && ownShot(view), view.replies > 0 && replies(view), next]
    .filter(Boolean).join(" ");
}

function placingStatus(view: DuelView): string {
  if (view.ready) {
    return view.invite
      ? "Your fleet is ready. Waiting for your friend to open the link."
      : "Your fleet is ready. Your friend is still placing theirs.";
  }
  const task = "Arrange your fleet, then press Ready.";
  if (view.opponent !== "friend") return task;
  if (view.invite) return `Send your friend the link. ${task}`;
  const news = view.opponentReady
    ? "Your friend is ready"
    : "You have both joined";
  return `${news}. ${task}`;
}

function ownShot(view: View): string {
  const shot = view.shots.at(-1)!;
  const wasLast = view.fleet.every(({ sunk }) => sunk);
  const lead = wasLast ? "the last ship, the" : "the";
  return `${shot.cell}: ${outcome(view.rules, shot, lead)}.`;
}

function replies(view: DuelView): string {
  const shooter = view.opponent === "friend" ? "Your friend" : "The computer";
  const shots = view.incoming.slice(-view.replies)
    .map((shot) => `${shot.cell}: ${outcome(view.rules, shot, "your")}`);
  return `${shooter} fired at ${shots.join("; ")}.`;
}

function movedText(view: DuelView, ship?: string): string {
  const cells = view.ownFleet.find((it) => it.ship === ship)?.cells;
  if (!ship || !cells) return "Your fleet is shuffled.";
  return `Your ${shipName(view.rules, ship)} is at ${span(cells)}.`;
}

/** "B2 to B5", or the one cell of a boat. */
export function span(cells: string[]): string {
  return cells.length > 1 ? `${cells[0]} to ${cells.at(-1)}` : cells[0];
}
