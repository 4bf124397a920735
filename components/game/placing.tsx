import type { JSX } from "preact";
import { DIRECTIONS } from "../../engine/placement.ts";
import { Board } from "../board/board.tsx";
import { Hull } from "../board/hull.tsx";
import { cellSpan, clockTerms, gameName, seriesText } from "../names.ts";
import { Copyable } from "../ui/copyable.tsx";
import { Form } from "../ui/form.tsx";
import { QrCode } from "../ui/qr_code.tsx";
import { Note, Row } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { CellInput } from "./cell_input.tsx";
import { OfferForms, Offers } from "./claim_offer.tsx";
import { Clock } from "./clock.tsx";
import { gameUrl, type ScreenProps } from "./game_screen.ts";
import { Waiting } from "./manual_refresh.tsx";
import { OpponentName } from "./opponent_panel.tsx";
import { given } from "./panels.ts";
import { ResignLink } from "./resign_link.tsx";
import { Stage } from "./stage.tsx";

/** A duel before its first shot: the player's own fleet, and any invitation. */
export function Placing({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view } = screen;
  const {
    terms: { rules, turns, first, clock },
    you: { fleet, ready, side },
    invite,
  } = view;
  const sea = (
    <Board
      caption={t("waters.yours")}
      chart={{ rules, shots: [], fleet }}
      field={ready ? undefined : "cell"}
    />
  );
  const willBeFought = view.policy.remote || view.them.seat.kind !== "open";
  const form = {
    action: gameUrl(screen, "/fleet"),
    fields: {
      via: "placing",
      side: view.policy.oneDevice ? side : undefined,
    },
  };
  return (
    <>
      <Form id="place" {...form} updates>
        {/* Enter in a field presses a form's first button: make that "Move". */}
        <button type="submit" name="action" value="place" hidden>
          {t("mover.move")}
        </button>
        <Stage sea={sea}>
          <div class="flex flex-wrap gap-2 *:flex-1 wide:pt-[18px]">
            {(["shuffle", "rotate", "ready"] as const).map((action) => (
              <button
                type="submit"
                name="action"
                id={action}
                value={action}
                disabled={ready}
                formaction={action === "ready"
                  ? given(screen, "readyAction")[0]
                  : undefined}
                class={action === "ready" ? "button primary" : "button"}
              >
                {t(`placing.${action}`)}
              </button>
            ))}
          </div>
          {invite && <Invitation link={screen.origin + invite} />}
          <div
            id={`placing-${view.them.seat.kind}`}
            class="grid grid-cols-1 gap-2"
          >
            <div class="flex flex-wrap items-center justify-between gap-2 empty:hidden">
              <OpponentName screen={screen} />
              <Clock screen={screen} />
            </div>
            <Offers screen={screen} />
            {!ready && <ShipMover screen={screen} />}
            <Waiting screen={screen} />
            <Note>
              <b class="block">{gameName(t, view)}</b>{" "}
              {willBeFought && t.sentences(
                t(first === side ? "placing.youStart" : "placing.theyStart"),
                turns !== "solo" && t(`turns.${turns}.about`),
                !rules.shipsMayTouch && t("placing.noTouching"),
                !!clock && clockTerms(t, clock),
                seriesText(t, view),
              )}
            </Note>
            {given(screen, "placingNotes")}
            <Row>
              <ResignLink screen={screen} />
            </Row>
          </div>
        </Stage>
      </Form>
      <OfferForms screen={screen} />
    </>
  );
}

function Invitation({ link }: { link: string }): JSX.Element {
  const t = useWords();
  return (
    <div id="invite">
      <Copyable label={t("invitation.link")} text={link} />
      <details>
        <summary class="py-2 text-sm">{t("share.showQr")}</summary>
        <QrCode link={link} />
      </details>
    </div>
  );
}

/** The ship to move, and the way to move it without dragging. */
function ShipMover({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { terms: { rules }, you: { fleet } } = screen.view;
  const chosen = fleet.find(({ ship }) => ship === screen.ship) ?? fleet[0];
  return (
    <fieldset id="mover" class="grid min-w-0 grid-cols-1 gap-1">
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
      <p class="min-h-10 text-sm text-faint">
        <span data-if="no-script">{t("mover.how")}</span>
        <span data-if="script" hidden>{t("mover.gestures")}</span>
      </p>
      <details open={screen.typed !== undefined}>
        <summary id="typing" class="py-2 text-sm">{t("mover.byKeys")}</summary>
        <div class="grid gap-2">
          <Row>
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
            <button type="submit" name="action" value="place" class="button">
              {t("mover.move")}
            </button>
          </Row>
          <p class="text-sm text-faint" data-if="script" hidden>
            {t("mover.keys")}
          </p>
        </div>
      </details>
    </fieldset>
  );
}
