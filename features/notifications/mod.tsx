import { awaitsOther } from "../../components/game/game_screen.ts";
import type { Panels } from "../../components/game/panels.ts";
import { PassOn } from "../../components/ui/copyable.tsx";
import { hasSlowClock } from "../../engine/match/clock.ts";
import { facesPerson } from "../../engine/match/standing.ts";
import NoticeSwitch from "../../islands/notice_switch.tsx";
import type { Feature } from "../../server/feature.ts";
import { CASUAL } from "../../server/games/kinds.ts";
import { announce } from "./news.ts";
import { NoticeOffer, switchProps } from "./offer.tsx";
import {
  readSubscriptions,
  subscriptionsKey,
  updateSubscriptions,
} from "./subscriptions.ts";

/** Notices by Web Push, for games that go on while their player is away. */
export const notifications: Feature = {
  keys: [subscriptionsKey],
  afterCommit: announce,

  player: {
    async export({ services, player }): Promise<object> {
      const all = await readSubscriptions(services.store, player);
      return {
        notifications: all.map(({ endpoint, language }) => ({
          service: new URL(endpoint).hostname,
          language,
        })),
      };
    },
    merge: ({ services, player }, heir) =>
      services.store.transact(heir.player, async (transaction) => {
        const moved = await readSubscriptions(transaction, player);
        await updateSubscriptions(transaction, player, () => []);
        await updateSubscriptions(
          transaction,
          heir.player,
          (own) => [...own, ...moved],
        );
      }),
    erase: ({ services, player }) =>
      services.store.transact(
        player,
        (it) => it.delete(subscriptionsKey(player)),
      ),
  },

  async gamePage({ state, state: { t } }, screen): Promise<Panels | undefined> {
    const { view, isUpdate, origin } = screen;
    const isSlow = facesPerson(view) && hasSlowClock(view.terms) &&
      view.phase.is !== "over";
    if (!view.invite && !isSlow) return undefined;
    const canNudge = view.kind === CASUAL && !view.invite && awaitsOther(view);
    return {
      islands: !isUpdate && <NoticeSwitch {...await switchProps(state)} />,
      offers: (view.invite || awaitsOther(view)) && (
        <div id="notices" class="card list">
          <NoticeOffer
            title={t(view.invite ? "notices.whenJoined" : "notices.whenTurn")}
          />
          {canNudge && (
            <div class="grid p-1" data-if="script" hidden>
              <PassOn
                text={`${t("notices.nudge.text")} ${origin}/games/${view.id}`}
                label={t("notices.nudge")}
                look="button quiet grow"
                isAlone
              />
            </div>
          )}
        </div>
      ),
    };
  },
};
