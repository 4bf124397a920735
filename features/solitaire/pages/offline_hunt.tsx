import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { makeOneTabStop, steerFromBoard } from "@/browser/board_keys.ts";
import { listen } from "@/browser/listen.ts";
import { StatusLine, TallyFigure } from "@/browser/status_line.tsx";
import { withStorage } from "@/browser/storage.ts";
import { Board } from "@/components/board/board.tsx";
import { fleetAfter, FleetList } from "@/components/board/fleet_list.tsx";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { huntStatus } from "@/components/game/hunt_text.ts";
import { Stage } from "@/components/game/stage.tsx";
import { useTranslator } from "@/components/ui/translator.ts";
import { Game } from "@/engine/game.ts";
import { seededRandom } from "@/engine/random.ts";
import { RULES } from "@/engine/rules.ts";

const STORAGE_KEY = "battleship-offline-hunt";

/** A hunt as it is kept between page loads. The seed gives its fleet. */
interface SavedHunt {
  seed: number;
  cells: string[];
}

/** A classic solo hunt that runs in the browser, and is not recorded. */
export function OfflineHunt(): JSX.Element {
  const t = useTranslator();
  const saved = useSignal<SavedHunt>(
    withStorage((it) => JSON.parse(it.getItem(STORAGE_KEY)!)) ?? newHunt(),
  );
  useSignalEffect(() =>
    withStorage((it) => it.setItem(STORAGE_KEY, JSON.stringify(saved.value)))
  );
  useEffect(
    () =>
      listen({
        keydown: steerFromBoard,
        focusin: () => makeOneTabStop(document),
      }),
    [],
  );
  useEffect(() => void makeOneTabStop(document));

  const rules = RULES.classic;
  const game = new Game(false, rules, seededRandom(saved.value.seed));
  for (const cell of saved.value.cells) game.shootTarget(cell);
  const shots = game.getShots();
  const count = shots.length;
  const status = game.isOver()
    ? { headline: t("outcome.cleared"), detail: t("ending.cleared", { count }) }
    : huntStatus(t, rules, shots);
  const fire = (event: SubmitEvent): void => {
    event.preventDefault();
    saved.value = {
      ...saved.value,
      cells: [
        ...saved.value.cells,
        (event.submitter as HTMLButtonElement).value,
      ],
    };
  };
  const sea = (
    <form id="fire" onSubmit={fire}>
      <Board
        caption={t("waters.hidden")}
        chart={{ rules, shots, fresh: 1 }}
        field="target"
        closed={game.isOver()}
      />
    </form>
  );
  return (
    <div class="stage mx-auto max-w-(--stage) pb-2 wide:max-w-(--stage-and-side)">
      <h1 class="sr-only">{t("offline.hunt")}</h1>
      <div class="flex h-16 items-center justify-between gap-2">
        <StatusLine {...status} drawing={count} />
        <TallyFigure value={String(count)} unit={t("tally.shots", { count })} />
      </div>
      <Stage sea={sea}>
        <div class="grow">
          <FleetList
            heading={t("fleet.hidden")}
            rules={rules}
            fleet={fleetAfter(rules, shots)}
            isBeside
          />
        </div>
        {game.isOver()
          ? (
            <button
              type="button"
              class="button primary guarded"
              onClick={() => saved.value = newHunt()}
            >
              {t("again.item")}
            </button>
          )
          : (
            <p class="text-center text-sm text-faint">
              {t("offline.hunt.about")}
            </p>
          )}
        <ShipDrawings rules={[rules]} />
      </Stage>
    </div>
  );
}

function newHunt(): SavedHunt {
  return { seed: Math.random(), cells: [] };
}
