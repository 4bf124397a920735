import type { Status } from "@/browser/update.ts";
import { isCharged } from "@/components/game/weapon_bar.tsx";
import { opponentName, shotEntry } from "@/components/names.ts";
import type { View } from "@/engine/match/project.ts";
import { facesPerson, hasTurn } from "@/engine/match/standing.ts";
import { firesAgainAfter, firesVolleys } from "@/engine/match/turns.ts";
import { lastVolley, volleySize } from "@/engine/match/volley.ts";
import { type Rules, shipClass } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import type { Translator } from "@/messages/translator.ts";

/**
 * A duel in play: the latest news as the headline, then the rest and whose turn
 * it is.
 */
export function duelStatus(t: Translator, view: View): Status {
  const { terms, you, them } = view;
  const isSalvo = firesVolleys(terms);
  const next = !hasTurn(view)
    ? t("turn.aiming", { name: opponentName(t, view) })
    : isSalvo
    ? t("salvo.choose", { count: volleySize(terms, you.shots, them.shots) })
    : t(isCharged(view) ? "weapon.ready" : "list.yourTurn");
  if (you.shots.length + them.shots.length === 0) {
    return { headline: t("opening.duel"), detail: next };
  }
  const reply = them.latestRun > 0 && theirShots(t, view);
  if (reply && isReplyTheNews(view)) {
    // A person's shots arrive one by one, so only their latest is news.
    const { result } = bestShot(
      facesPerson(view) ? lastVolley(them) : them.shots.slice(-them.latestRun),
    );
    return {
      headline: t(`incoming.${result}`),
      detail: t.sentences(
        !facesPerson(view) && you.shots.length > 0 && ownShot(t, view),
        reply,
        next,
      ),
    };
  }
  const volley = lastVolley(you);
  const { cell, result, ship } = bestShot(volley);
  // After a sinking there is no room to list the hits, which the sea shows anyway.
  const volleyNews = sinkingsText(t, terms.rules, volley, "salvo") ??
    (result === "hit" && hitsText(t, volley, "salvo"));
  const { weapon } = volley[0];
  const sinking = result === "sunk" &&
    t("solo.sankShip", { ship: shipClass(terms.rules, ship!) });
  const wound = result === "hit" && ship &&
    t("solo.afloatShip", { ship: shipClass(terms.rules, ship) });
  return {
    headline: isSalvo || weapon
      ? t(`salvo.${result}`)
      : t(`solo.${result}`, { cell }),
    detail: t.sentences(
      weapon ? ownShot(t, view) : isSalvo ? volleyNews : sinking || wound,
      reply,
      next,
    ),
    aside: isSalvo && result === "sunk" || weapon && result !== "miss"
      ? hitsText(t, volley, "salvo")
      : undefined,
    tone: result === "miss" ? undefined : "hit",
  };
}

/**
 * Whether the opponent's shot gets the headline. A person's always does. The
 * computer's arrives with the player's own, and wins only if it sinks a ship.
 */
function isReplyTheNews(view: View): boolean {
  const { you, them } = view;
  const sinks = (shots: readonly Shot[]): boolean =>
    bestShot(shots).result === "sunk";
  return facesPerson(view) || you.shots.length === 0 ||
    sinks(them.shots.slice(-them.latestRun)) && !sinks(lastVolley(you));
}

/** The first shot with the best result: a sinking, else a hit, else a miss. */
export function bestShot(shots: readonly Shot[]): Shot {
  return maxBy(shots, ({ result }) => ["miss", "hit", "sunk"].indexOf(result));
}

/** The player's latest shot, or volley. */
export function ownShot(t: Translator, view: View): string {
  if (firesVolleys(view.terms)) {
    return volleyText(t, view, lastVolley(view.you), "salvo");
  }
  const { cell, result, ship, weapon } = view.you.shots.at(-1)!;
  if (weapon) {
    const shots = lastVolley(view.you);
    return t.sentences(
      t("weapon.yours", { entry: shotEntry(t, view.terms.rules, shots) }),
      sinkingsText(t, view.terms.rules, shots, "salvo"),
    );
  }
  if (!ship) return t(result === "miss" ? "shot.miss" : "shot.hit", { cell });
  return t(result === "hit" ? "shot.hitShip" : "shot.sunk", {
    cell,
    ship: shipClass(view.terms.rules, ship),
  });
}

function theirShots(t: Translator, view: View): string {
  const { them, terms: { rules } } = view;
  const run = them.shots.slice(-them.latestRun);
  if (run.length > 1 && firesAgainAfter(view.terms, "hit")) {
    const count = run.filter(({ result }) => result !== "miss").length;
    return t.sentences(
      t("reply.run", {
        cells: t.list(run.map(({ cell }) => t.cell(cell))),
        count,
      }),
      sinkingsText(t, rules, run, "reply"),
    );
  }
  return theirLastShot(t, view);
}

/** Names a volley's hits. Every other cell of it was a miss. */
function volleyText(
  t: Translator,
  { terms }: View,
  volley: Shot[],
  whose: "salvo" | "reply",
): string {
  return t.sentences(
    hitsText(t, volley, whose),
    sinkingsText(t, terms.rules, volley, whose),
  );
}

function hitsText(
  t: Translator,
  volley: Shot[],
  whose: "salvo" | "reply",
): string {
  const hits = volley.filter(({ result }) => result !== "miss");
  return hits.length === 0 ? t(`${whose}.allMissed`) : t(`${whose}.hits`, {
    cells: t.list(hits.map(({ cell }) => t.cell(cell))),
  });
}

function sinkingsText(
  t: Translator,
  rules: Rules,
  shots: Shot[],
  whose: "salvo" | "reply",
): string | undefined {
  const sunk = shots.filter(({ result }) => result === "sunk");
  if (sunk.length > 1) return t(`${whose}.sankSeveral`, { count: sunk.length });
  return sunk[0] &&
    t(`${whose}.sankOne`, { ship: shipClass(rules, sunk[0].ship!) });
}

/** The other side's latest shot, or volley. */
export function theirLastShot(t: Translator, view: View): string {
  const { you, them, terms: { rules, turns } } = view;
  if (firesVolleys({ turns })) {
    return volleyText(t, view, lastVolley(them), "reply");
  }
  const { cell, result, weapon } = them.shots.at(-1)!;
  if (weapon) {
    const shots = lastVolley(them);
    return t.sentences(
      t("watch.fired", {
        name: opponentName(t, view),
        entry: shotEntry(t, rules, shots),
      }),
      sinkingsText(t, rules, shots, "reply"),
    );
  }
  const struck = you.fleet.find(({ cells }) => cells?.includes(cell));
  const name = opponentName(t, view);
  if (!struck) return t("reply.miss", { name, cell });
  return t(result === "sunk" ? "reply.sunk" : "reply.hit", {
    name,
    cell,
    ship: shipClass(rules, struck.ship),
  });
}
