import type { JSX } from "preact";
import { DIRECTIONS } from "../../engine/placement.ts";
import { Board } from "../board/board.tsx";
import { hullAcross } from "../board/squares.ts";
import { cellSpan, gameName, shipClass } from "../names.ts";
import { Choice } from "../ui/choices.tsx";
import { Copyable } from "../ui/copyable.tsx";
import { Form } from "../ui/form.tsx";
import { Note, Row } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { CellInput, ResignLink } from "./controls.tsx";
import { gameUrl, type ScreenProps } from "./screen.ts";
import { Waiting } from "./waiting.tsx";

/** A duel before its first shot: the player's own fleet, and any invitation. */
export function Placing({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view } = screen;
  const {
    terms: { rules, turns, first },
    you: { fleet, ready, side },
    invite,
  } = view;
  return (
    <div id="placing" class="grid gap-3">
      {invite && (
        <div id="invite" class="rounded-lg border border-line bg-card p-3">
          <Copyable
            label={t("invitation.link")}
            text={screen.origin + invite}
            rows={2}
          />
        </div>
      )}
      <Form
        id="place"
        action={gameUrl(screen, "/fleet")}
        fields={{ via: "placing" }}
        class="grid gap-x-10 gap-y-6 md:grid-cols-[3fr_2fr]"
        updates
      >
        <div class="flex min-w-0 flex-col gap-3">
          {/* Enter in a field presses a form's first button: make that "Move". */}
          {!ready && (
            <button
              type="submit"
              name="action"
              value="place"
              hidden
            />
          )}
          <h1 class="font-serif text-[1.0625rem]/8 font-bold">
            {gameName(t, view)}
          </h1>
          <Board
            caption={t("waters.yours")}
            chart={{ rules, shots: [], fleet }}
            field={ready ? undefined : "cell"}
          />
          {!ready && (
            <Row>
              {(["ready", "shuffle", "rotate"] as const).map((action) => (
                <button
                  type="submit"
                  name="action"
                  id={action}
                  value={action}
                  class={action === "ready" ? "button primary" : "button"}
                >
                  {t(`placing.${action}`)}
                </button>
              ))}
            </Row>
          )}
          <Waiting screen={screen} />
        </div>
        <div class="flex min-w-0 flex-col gap-3">
          {!ready && <ShipMover screen={screen} />}
          <Note>
            {t.sentences(
              t(first === side ? "placing.youStart" : "placing.theyStart"),
              turns !== "solo" && t(`turns.${turns}.about`),
              !rules.shipsMayTouch && t("placing.noTouching"),
            )}
          </Note>
          <ResignLink screen={screen} />
        </div>
      </Form>
    </div>
  );
}

function ShipMover({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { terms: { rules }, you: { fleet } } = screen.view;
  const chosen = fleet.find(({ ship }) => ship === screen.ship) ?? fleet[0];
  return (
    <fieldset class="flex min-w-0 flex-col gap-3">
      <legend class="font-serif text-[1.0625rem] font-bold">
        {t("mover.heading")}
      </legend>
      <Note>
        {t("mover.how")}{" "}
        <span data-if="script" hidden>{t("mover.gestures")}</span>
      </Note>
      <div class="fleet grid gap-1">
        {fleet.map(({ ship, length, cells = [] }, index) => (
          <Choice
            id={`ship${index}`}
            name="ship"
            value={ship}
            checked={ship === chosen.ship}
          >
            <i class={hullAcross(rules, ship, length)} />
            <span class="capitalize">
              {t.word("ship", shipClass(rules, ship))}
            </span>{" "}
            <span class="ml-auto text-sm text-faint">{cellSpan(t, cells)}</span>
          </Choice>
        ))}
      </div>
      <Row>
        <label class="flex items-center gap-2">
          {t("mover.direction")}
          <select name="direction" class="field">
            <option value="">{t("mover.asItIs")}</option>
            {DIRECTIONS.map((it) => (
              <option value={it}>{t(`direction.${it}`)}</option>
            ))}
          </select>
        </label>
        <CellInput screen={screen} name="at" label={t("mover.to")} />
        <button type="submit" name="action" value="place" class="button">
          {t("mover.move")}
        </button>
      </Row>
    </fieldset>
  );
}
