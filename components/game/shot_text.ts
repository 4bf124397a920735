import type { Status } from "@/browser/update.ts";
import { isCharged } from "@/components/game/weapon_bar.tsx";
import { opponentName, shotEntry } from "@/components/names.ts";
import type { SideView, View } from "@/engine/match/project.ts";
import { facesPerson, hasTurn } from "@/engine/match/standing.ts";
import { firesAgainAfter, firesVolleys } from "@/engine/match/turns.ts";
import { lastVolley, volleySize } from "@/engine/match/volley.ts";
import { type Rules, shipClass } from "@/engine/rules.ts";
import type { Shot } from "@/engine/shot.ts";
import { maxBy } from "@/engine/solver/max_by.ts";
import type { Translator } from "@/messages/translator.ts";

/**
 * A duel in play. The more important of the latest shot and its reply is the
 * headline, and then come the other and whose turn it is.
 */
export function duelStatus(t: Translator, view: View): Status {
  const { terms, you, them } = view;
  const next = !hasTurn(view)
    ? t("turn.aiming", { name: opponentName(t, view) })
    : firesVolleys(terms)
    ? t("salvo.choose", { count: volleySize(terms, you.shots, them.shots) })
    : t(isCharged(view) ? "weapon.ready" : "list.yourTurn");
  if (you.shots.length + them.shots.length === 0) {
    return { headline: t("opening.duel"), detail: next };
  }
  const reply = them.latestRun > 0 && theirShots(t, view);
  const lastShip = leavesOneShip(view, them) && t("lastShip.yours");
  if (!reply || !isReplyTheNews(view)) {
    const own = ownStatus(t, view);
    return { ...own, detail: t.sentences(own.detail, reply, lastShip, next) };
  }
  const shots = latestReplies(view);
  const struck = struckText(t, view);
  // The headline and the sea tell of one shot. Several are listed.
  const isListed = struck && shots.length > 1;
  const isRepeat = !struck && firesVolleys(terms);
  return {
    headline: struck ?? t("incoming.miss"),
    detail: t.sentences(
      !facesPerson(view) && you.shots.length > 0 && ownShotInBrief(t, view),
      isListed && reply,
      lastShip,
      next,
    ),
    aside: isListed || isRepeat ? undefined : reply,
    tone: struck ? "struck" : undefined,
  };
}

/** The player's latest shot, volley or weapon, as if there were no reply. */
export function ownStatus(t: Translator, view: View): Status {
  const { terms, you } = view;
  const volley = lastVolley(you);
  const { cell, result, ship } = bestShot(volley);
  const { weapon } = volley[0];
  const isSingle = !weapon && !firesVolleys(terms);
  if (result === "miss") {
    const headline = weapon
      ? t(`weapon.${weapon}.missed`)
      : isSingle
      ? t("solo.miss", { cell })
      : t("salvo.miss");
    return { headline, detail: "" };
  }
  const hits = !isSingle && hitsText(t, volley, "salvo");
  const sinkings = sinkingsText(t, terms.rules, volley, "salvo");
  const wound = isSingle && ship &&
    t("solo.afloatShip", { ship: shipClass(terms.rules, ship) });
  return {
    headline: isSingle ? t(`solo.${result}`, { cell }) : t(`salvo.${result}`),
    detail: t.sentences(
      sinkings ?? (hits || wound),
      leavesOneShip(view, you) && t("lastShip.theirs"),
    ),
    // After a sinking there is no room to list the hits, which the sea shows anyway.
    aside: sinkings && hits || undefined,
    tone: "hit",
  };
}

/** What the player did, under a headline about the reply. */
function ownShotInBrief(t: Translator, { terms, you }: View): string {
  const volley = lastVolley(you);
  const hits = volley.filter(({ result }) => result !== "miss");
  if (hits.length === 0) return t("yours.missed");
  return sinkingsText(t, terms.rules, volley, "salvo") ??
    t("yours.hit", { cells: t.list(hits.map(({ cell }) => t.cell(cell))) });
}

/** The headline for the other side's latest shots, if any of them hit. */
export function struckText(t: Translator, view: View): string | undefined {
  const hits = latestReplies(view).filter(({ result }) => result !== "miss");
  if (hits.length === 0) return undefined;
  const { cell, result } = bestShot(hits);
  const { ship } = view.you.fleet.find(({ cells }) => cells?.includes(cell))!;
  return t(result === "sunk" ? "incoming.sunkShip" : "incoming.hitShip", {
    ship: shipClass(view.terms.rules, ship),
  });
}

/** The other side's shots that are news. A person's arrive one by one, so only their latest is. */
export function latestReplies(view: View): readonly Shot[] {
  const { them } = view;
  if (them.latestRun === 0) return [];
  return facesPerson(view)
    ? lastVolley(them)
    : them.shots.slice(-them.latestRun);
}

/** Whether a side's latest shots have sunk all but one of the other's ships. */
export function leavesOneShip(view: View, side: SideView): boolean {
  const latest = side === view.you ? lastVolley(side) : latestReplies(view);
  const sunk = side.shots.filter(({ result }) => result === "sunk").length;
  return sunk === view.terms.rules.fleet.length - 1 &&
    latest.some(({ result }) => result === "sunk");
}

/**
 * Whether the opponent's shot gets the headline. A person's always does. The
 * computer's does if it hit, unless the player's sank a ship and it did not.
 */
function isReplyTheNews(view: View): boolean {
  if (facesPerson(view) || view.you.shots.length === 0) return true;
  const { result } = bestShot(latestReplies(view));
  return result === "sunk" ||
    result === "hit" && bestShot(lastVolley(view.you)).result !== "sunk";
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
        entry: bestShot(shots).result === "miss"
          ? t(`weapon.${weapon}.missed`)
          : shotEntry(t, rules, shots),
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
