import type { Panels } from "../../components/game/panels.ts";
import { GameDoor } from "../../components/ui/door.tsx";
import { Form } from "../../components/ui/form.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import type { Feature } from "../../server/feature.ts";
import { CASUAL, type GameKind, STRICT } from "../../server/games/kinds.ts";
import {
  rulesFields,
  rulesLabel,
  rulesName,
} from "../../server/games/rules_fields.ts";
import { duelTerms } from "../../server/games/start.ts";
import { readLadder } from "../ladder/standing.ts";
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
      : t("game.anyone", { rules: rulesLabel(view.terms.rules) }),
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
  async gamePage(
    { state, state: { t } },
    { view, now },
  ): Promise<Panels | undefined> {
    const { id, kind, terms: { rules, turns, clock }, phase, them } = view;
    if (
      kind === STRANGERS && phase.is === "over" && rulesName(rules) !== "little"
    ) {
      return {
        nextStep: (
          <GameDoor
            fields={{ opponent: "anyone", ...rulesFields(rules), turns, clock }}
            picture={<Icon name="globe" />}
            title={t("queue.another")}
          />
        ),
      };
    }
    if (
      kind !== STRANGERS || phase.is !== "placing" || them.seat.kind !== "open"
    ) return undefined;
    const pageState = { lookInSeconds: SIGN_OF_LIFE_SECONDS };
    if (now - view.waitingSince! < OFFER_COMPUTER_MS) {
      return { pageState, placingTask: t("queue.looking") };
    }
    const { next: level } = await readLadder(state);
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
