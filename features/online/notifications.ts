import { Buffer } from "node:buffer";
import { createECDH } from "node:crypto";
import { encryptNotification, vapidHeaders } from "@block65/webcrypto-web-push";
import { LRUCache } from "lru-cache";
import { endingOf, outcomeOf } from "@/components/game/ending_text.ts";
import { gameName, opponentName } from "@/components/names.ts";
import { hasQuickClock } from "@/engine/match/clock.ts";
import { project, type View } from "@/engine/match/project.ts";
import {
  facesPerson,
  hasTurn,
  rematchStanding,
} from "@/engine/match/standing.ts";
import { isHunt } from "@/engine/match/turns.ts";
import { readFriends } from "@/features/online/friends_store.ts";
import {
  readSubscriptions,
  type Subscription,
  subscriptionsTable,
  updateSubscriptions,
} from "@/features/online/subscriptions.ts";
import { LANGUAGES, translatorIn } from "@/messages/languages.ts";
import type { Translator } from "@/messages/translator.ts";
import { DAY } from "@/server/days.ts";
import { isUnanswered } from "@/server/games/invitations.ts";
import { playersIn, type SeatedGame } from "@/server/games/load.ts";
import type { Change } from "@/server/games/pointers.ts";
import { isLookingAt } from "@/server/games/presence.ts";
import { type GameView, viewOf } from "@/server/games/view.ts";
import { logError } from "@/server/log.ts";
import { inBackground } from "@/server/refusal.ts";
import type { RequestContext, Services } from "@/server/services.ts";

/** Notifies each player of a change to their game that somebody else made. */
export function announce(
  context: RequestContext,
  { actor, before, game }: Change,
): void {
  const { services } = context;
  const players = playersIn(game.state);
  if (!game.state.policy.remote || isHunt(game.state.terms)) return;
  for (const { side, player } of players.filter((it) => it.player !== actor)) {
    const seated = { ...game, side };
    const view = viewOf(context, seated);
    const wording = newsIn(before && project(before.state, side), view);
    const isOffer = !before || rematchStanding(view) === "asked";
    if (
      !wording ||
      isOffer && !mayOfferAgain(`${actor} ${player}`, services.now())
    ) continue;
    notify(services, seated, wording, before ? undefined : actor);
  }
}

/**
 * What a player should be told about the change from one view of their game to
 * the next, if anything.
 */
export function newsIn(
  before: View | null,
  view: GameView,
): Wording | undefined {
  const headed =
    (key: "invitation" | "rematch" | "joined" | "accepted" | "turn"): Wording =>
    (t) => ({
      title: t(`notification.${key}`, { name: opponentName(t, view) }),
      body: gameName(t, view),
    });
  if (!facesPerson(view) || view.them.seat.kind === "open") return undefined;
  // A new rematch needs no notification; the previous game sends one.
  if (!before) return view.terms.series ? undefined : headed("invitation");
  if (view.phase.is === "over" && before.phase.is !== "over") {
    // A cancelled invitation is not announced, so removing a friend is silent.
    if (isUnanswered(before)) return undefined;
    return (t) => ({
      title: outcomeOf(t, view),
      body: t.sentences(`${gameName(t, view)}.`, endingOf(t, view)),
    });
  }
  if (before.them.seat.kind === "open") return headed("joined");
  if (
    rematchStanding(view) === "asked" && rematchStanding(before) !== "asked"
  ) return headed("rematch");
  // With a quick clock, the turn would be over before anybody read it.
  if (hasTurn(view) && !hasTurn(before) && !hasQuickClock(view.terms)) {
    return headed("turn");
  }
  const isAccepted = isUnanswered(before) && !isUnanswered(view) ||
    !before.rematch && view.rematch;
  return isAccepted ? headed("accepted") : undefined;
}

// Of one player's invitations and rematches, another is notified of only a few
// in an hour.
const OFFERS_AN_HOUR = 3;
const offerTimes = new LRUCache<string, number[]>({ max: 10_000 });

function mayOfferAgain(pair: string, now: number): boolean {
  const recent = (offerTimes.get(pair) ?? []).filter((it) =>
    it > now - 3_600_000
  );
  if (recent.length >= OFFERS_AN_HOUR) return false;
  offerTimes.set(pair, [...recent, now]);
  return true;
}

const TIMEOUT_MS = 10_000;
// Limits the memory and sockets in use if a push service hangs.
const MOST_UNDER_WAY = 500;
const KEPT_SECONDS = 3 * DAY / 1000;
const GONE = [404, 410];

// Apple asks for at most one new token an hour, and a token is good for twelve.
const TOKEN_REUSE_MS = 6 * 3_600_000;

const tokens = new LRUCache<string, ReturnType<typeof vapidHeaders>>({
  max: 100,
  ttl: TOKEN_REUSE_MS,
});
const underWay = new Set<Promise<void>>();

/** Gives a notification's text in the language of the receiving browser. */
export type Wording = (t: Translator) => { title: string; body: string };

/**
 * Sends a notification about a game to each subscribed browser of one side's
 * player, unless they have the game on screen. It runs in the background.
 */
export function notify(
  services: Services,
  game: SeatedGame,
  wording: Wording,
  invitedBy?: string,
): void {
  const { id, state, side } = game;
  const { seat } = state.sides[side];
  if (seat.kind !== "player" || underWay.size >= MOST_UNDER_WAY) return;
  const send = async (): Promise<void> => {
    const subscriptions = await readSubscriptions(services.store, seat.id);
    if (subscriptions.length === 0 || await isLookingAt(services, id, side)) {
      return;
    }
    // A link that was posted in public must not let strangers ring a phone.
    const friends = invitedBy ? await readFriends(services.store, seat.id) : [];
    if (friends.some((it) => it.player === invitedBy && it.isUnknown)) return;
    await Promise.all(
      subscriptions.map((it) => post(services, seat.id, it, game, wording)),
    );
  };
  const sending = send().finally(() => underWay.delete(sending));
  underWay.add(sending);
  inBackground(services.shutdown.track(sending));
}

/** Resolves when every pending notification has been sent or has failed. */
export async function allNotificationsSent(): Promise<void> {
  await Promise.allSettled(underWay);
}

/** The VAPID keys that sign notifications, derived from the site's secret. */
export async function vapidKeys(
  { secret }: Services,
): Promise<{ publicKey: string; privateKey: string }> {
  const random = await secret.randomFor("web push");
  const scalar = Buffer.from(
    Array.from({ length: 32 }, () => Math.floor(random() * 256)),
  );
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(scalar);
  return {
    publicKey: curve.getPublicKey().toString("base64url"),
    privateKey: scalar.toString("base64url"),
  };
}

async function post(
  services: Services,
  player: string,
  subscription: Subscription,
  { id, state }: SeatedGame,
  wording: Wording,
): Promise<void> {
  const { endpoint, p256dh, auth, language, origin } = subscription;
  // With the game's id as topic and tag, a new notification replaces the last.
  const data = {
    ...wording(
      translatorIn(LANGUAGES.find((it) => language.startsWith(it)) ?? "en"),
    ),
    lang: language,
    tag: id,
    url: `/games/${id}`,
  };
  const recipient = { endpoint, keys: { p256dh, auth }, expirationTime: null };
  const keys = await vapidKeys(services);
  const tokenName = [new URL(endpoint).origin, origin, keys.publicKey].join(
    " ",
  );
  if (!tokens.has(tokenName)) {
    tokens.set(
      tokenName,
      vapidHeaders(recipient, { subject: origin, ...keys }),
    );
  }
  const vapid = await tokens.get(tokenName)!;
  const request = {
    method: "POST",
    headers: {
      ...vapid.headers,
      "content-encoding": "aes128gcm",
      "content-type": "application/octet-stream",
      topic: id,
      ttl: String(KEPT_SECONDS),
      // A phone that is saving power delays all but urgent messages.
      urgency: hasQuickClock(state.terms) ? "high" : "normal",
    },
    // Mozilla's service refuses a padded message for Firefox on Android.
    body: await encryptNotification(
      recipient,
      new TextEncoder().encode(JSON.stringify(data)),
      { pad: false },
    ),
  };
  // An endpoint is as good as a password, so only its host is logged.
  const where = `push to ${new URL(endpoint).hostname}`;
  const response = await fetch(endpoint, {
    ...request,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .catch((error) => logError(where, error.name));
  if (!response) return;
  await response.body?.cancel();
  if (GONE.includes(response.status)) {
    await services.store.transact(
      subscriptionsTable(player),
      (transaction) =>
        updateSubscriptions(
          transaction,
          player,
          (all) => all.filter((it) => it.endpoint !== endpoint),
        ),
    );
  } else if (!response.ok) logError(where, `status ${response.status}`);
}
