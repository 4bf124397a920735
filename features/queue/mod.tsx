import type { Panels } from "../../components/game/panels.ts";
import { GameDoor } from "../../components/ui/door.tsx";
import { Form } from "../../components/ui/form.tsx";
import { Icon } from "../../components/ui/icon.tsx";
import { Link } from "../../components/ui/link.tsx";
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
import { notePlace } from "./place.ts";
import { QUEUE, slotKey, updateQueue } from "./slot.ts";

const NOBODY_YET_MS = 20_000;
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
    if (kind !== STRANGERS) return undefined;
    const isWaiting = phase.is === "placing" && them.seat.kind === "open";
    notePlace(state, id!, isWaiting);
    if (phase.is === "over" && rulesName(rules) !== "little") {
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
    if (!isWaiting) return undefined;
    const { next: level } = await readLadder(state);
    return {
      pageState: { lookInSeconds: SIGN_OF_LIFE_SECONDS },
      placingTask: t(
        now - view.waitingSince! < NOBODY_YET_MS
          ? "queue.looking"
          : "queue.nobodyYet",
      ),
      offers: (
        <div class="guarded flex flex-wrap items-center gap-1.5 *:grow">
          <b class="text-sm">{t("queue.meanwhile")}</b>
          <button type="submit" form="offer" class="button">
            {t("quick.computer")}
          </button>
          <Link href="/puzzles" class="button">{t("nav.puzzles")}</Link>
        </div>
      ),
      forms: (
        <Form
          id="offer"
          action="/games"
          fields={{ opponent: level, ...rulesFields(rules), turns }}
        />
      ),
    };
  },
};
