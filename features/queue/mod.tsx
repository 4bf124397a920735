import type { Panels } from "../../components/game/panels.ts";
import { Form } from "../../components/ui/form.tsx";
import type { Feature } from "../../server/feature.ts";
import { CASUAL, type GameKind, STRICT } from "../../server/games/kinds.ts";
import { rulesFields, rulesName } from "../../server/games/rules_fields.ts";
import { duelTerms } from "../../server/games/start.ts";
import { lastChoices } from "../../server/identity/last_choices.ts";
import { meetAnyone, USUAL_QUEUE } from "./pairing.ts";
import { QUEUE, slotKey, updateQueue } from "./slot.ts";

const OFFER_COMPUTER_MS = 20_000;
const SIGN_OF_LIFE_SECONDS = 5;

const STRANGERS: GameKind = {
  id: QUEUE,
  // Nobody waits for a stranger for longer than ten minutes.
  policy: { ...STRICT, remote: true, seatSeconds: 600 },
  title: (t, view) =>
    view.them.seat.kind === "player"
      ? CASUAL.title(t, view)
      : t("game.anyone", { rules: rulesName(view.terms.rules) }),
  request: {
    value: "anyone",
    start: (visit, { clock = USUAL_QUEUE.clock, ...request }) =>
      meetAnyone(visit, duelTerms({ ...request, clock }, QUEUE)),
  },
};

/** Pairs strangers who ask for the same terms. */
export const queues: Feature = {
  keys: [slotKey],
  kinds: [STRANGERS],
  onSave: (visit, transaction, { before, game }) =>
    game.kind === STRANGERS
      ? updateQueue(visit, transaction, before, game)
      : undefined,
  gamePage({ state, state: { t } }, { view, now }): Panels | undefined {
    const { id, kind, terms: { rules, turns }, phase, them } = view;
    if (
      kind !== STRANGERS || phase.is !== "placing" || them.seat.kind !== "open"
    ) return undefined;
    const pageState = { lookInSeconds: SIGN_OF_LIFE_SECONDS };
    if (now - view.waitingSince! < OFFER_COMPUTER_MS) {
      return { pageState, placingTask: t("queue.looking") };
    }
    const { level } = lastChoices(state);
    return {
      pageState,
      placingTask: t("queue.nobodyYet"),
      offers: (
        <button
          type="submit"
          form="offer"
          class="button guarded w-full border-gold"
        >
          {t("queue.computer", { level: t(`level.${level}`) })}
        </button>
      ),
      forms: (
        <Form
          id="offer"
          action="/games"
          fields={{
            opponent: level,
            ...rulesFields(rules),
            turns,
            instead: id!,
          }}
        />
      ),
    };
  },
};
