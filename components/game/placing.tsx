import type { JSX } from "preact";
import { Board } from "@/components/board/board.tsx";
import { Hull } from "@/components/board/hull.tsx";
import { CellInput } from "@/components/game/cell_input.tsx";
import {
  gameUrl,
  type Screen,
  type ScreenProps,
} from "@/components/game/game_screen.ts";
import { ManualRefresh } from "@/components/game/manual_refresh.tsx";
import { Corner } from "@/components/game/more_menu.tsx";
import { OfferForms, Offers } from "@/components/game/offers.tsx";
import { panelValues } from "@/components/game/panels.ts";
import { Opponent } from "@/components/game/players.tsx";
import { Stage } from "@/components/game/stage.tsx";
import { cellSpan, clockTerms, localName } from "@/components/names.ts";
import {
  DefaultButton,
  Form,
  Note,
  Row,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { DIRECTIONS } from "@/engine/placement.ts";
import type { Translator } from "@/messages/translator.ts";

const DOUBLE_CLICK_MS = 500;

/** The screen on which a player places their fleet before a duel. */
export function Placing({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const { view } = screen;
  const { terms: { rules }, policy, you: { fleet, ready, side } } = view;
  const sea = (
    <Board
      caption={t("waters.yours")}
      chart={{ rules, shots: [], fleet }}
      field={ready ? undefined : "cell"}
    />
  );
  const fields = { via: "placing", side: policy.oneDevice ? side : undefined };
  return (
    <>
      <Form
        id="place"
        action={gameUrl(screen, "/fleet")}
        fields={fields}
        class={mayGetStrayClick(screen) ? "guarded" : undefined}
        updates
      >
        {/* Enter in a field presses a form's first button: make that "Move". */}
        <DefaultButton name="action" value="place">
          {t("mover.move")}
        </DefaultButton>
        <Stage
          lead={policy.remote && (
            <div
              id={`company-${view.them.seat.kind}`}
              class="grid min-h-11 grid-cols-1 pair:*:pl-0"
            >
              <Opponent screen={screen} />
            </div>
          )}
          sea={sea}
        >
          <div class="flex flex-wrap gap-2 *:flex-1 wide:first:pt-[18px]">
            <Submit
              name="action"
              id="shuffle"
              value="shuffle"
              disabled={ready}
            >
              {t("placing.shuffle")}
            </Submit>
            <Submit
              name="action"
              id="ready"
              value="ready"
              disabled={ready}
              formaction={panelValues(screen, "readyAction")[0]}
              class="button primary"
            >
              {t("placing.ready")}
            </Submit>
          </div>
          <div
            id={`placing-${view.them.seat.kind}`}
            class="grid grid-cols-1 gap-2"
          >
            <Offers screen={screen} />
            <Note>
              {termsText(t, view)}{" "}
              {!ready && (
                <span class="noscript:hidden">{t("placing.turning")}</span>
              )}
            </Note>
            {!ready && <ShipMover screen={screen} />}

            {ready && <ManualRefresh screen={screen} />}
          </div>
        </Stage>
      </Form>
      <Corner screen={screen} />
      <OfferForms screen={screen} />
    </>
  );
}

/**
 * Whether the second click of a double click could land on this screen: it
 * follows a link, or a press that has just changed the game. Back does neither.
 */
function mayGetStrayClick(screen: Screen): boolean {
  const { view: { changedAt = 0 }, now, moved } = screen;
  const followsLink = panelValues(screen, "query").length > 0;
  return !moved && (followsLink || now - changedAt < DOUBLE_CLICK_MS);
}

/** Who fires first, and whatever is unusual about this game. */
function termsText(t: Translator, view: View): string {
  const { terms: { rules, turns, first, clock }, policy, you, them } = view;
  const willBeFought = policy.remote || them.seat.kind !== "open";
  return t.sentences(
    willBeFought &&
      (policy.oneDevice
        ? t("placing.starts", { name: localName(t, first) })
        : t(first === you.side ? "placing.youStart" : "placing.theyStart")),
    willBeFought && turns !== "alternate" && turns !== "solo" &&
      t(`turns.${turns}.about`),
    !rules.shipsMayTouch && t("placing.noTouching"),
    !!clock && clockTerms(t, clock),
  );
}

/** The controls for moving a ship without dragging it. */
function ShipMover({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  const { terms: { rules }, you: { fleet } } = screen.view;
  const chosen = fleet.find(({ ship }) => ship === screen.ship) ?? fleet[0];
  return (
    <details
      open={screen.typed !== undefined ||
        screen.moved === "ship" && !screen.isUpdate}
    >
      <summary id="typing" class="py-1 text-sm text-faint">
        {t("mover.open")}
      </summary>
      <fieldset id="mover" class="grid min-w-0 grid-cols-1 gap-2">
        <legend class="sr-only">{t("mover.heading")}</legend>
        <div class="flex flex-wrap justify-center gap-1 text-[18px]">
          {fleet.map(({ ship, cells = [] }, index) => (
            <label class="relative">
              <input
                type="radio"
                id={`ship${index}`}
                name="ship"
                value={ship}
                checked={ship === chosen.ship}
                class="peer absolute size-full cursor-pointer opacity-0"
              />
              <span class="flex rounded-lg border-2 border-transparent p-1.5 outline-accent peer-checked:border-accent peer-focus-visible:outline-3 forced-colors:not-peer-checked:border-[Canvas]">
                <Hull rules={rules} index={index} />
                <span class="sr-only">
                  {t("mover.ship", {
                    ship: rules.fleet[index].name,
                    span: cellSpan(t, cells),
                  })}
                </span>
              </span>
            </label>
          ))}
        </div>
        <Note>
          {t("mover.how")}{" "}
          <span data-if="script" hidden>{t("mover.keys")}</span>
        </Note>
        <Row>
          <Submit
            name="action"
            id="rotate"
            value="rotate"
          >
            {t("placing.rotate")}
          </Submit>
          <CellInput screen={screen} name="at" label={t("mover.to")} />
          <select
            name="direction"
            class="field"
            aria-label={t("mover.direction")}
          >
            <option value="">{t("mover.asItIs")}</option>
            {DIRECTIONS.map((it) => (
              <option value={it}>{t(`direction.${it}`)}</option>
            ))}
          </select>
          <Submit name="action" value="place">
            {t("mover.move")}
          </Submit>
        </Row>
      </fieldset>
    </details>
  );
}
