// The controls beside the sea. They all belong to the sea's own form, `#fire`,
// so that a typed square is fired with the weapon that is shown as chosen.

import type { JSX } from "preact";
import { CellInput } from "@/components/game/cell_input.tsx";
import { gameUrl, type ScreenProps } from "@/components/game/game_screen.ts";
import {
  DefaultButton,
  Form,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import { hasTurn } from "@/engine/match/standing.ts";
import { firesVolleys, hasWeapons } from "@/engine/match/turns.ts";
import { volleySize } from "@/engine/match/volley.ts";

/** The field for typing a shot. A key press or the More menu opens it. */
export function TypingBar({ screen }: ScreenProps): JSX.Element | null {
  const t = useTranslator();
  const { view: { terms, phase }, typed } = screen;
  const isSalvo = firesVolleys(terms);
  if (phase.is !== "playing") return null;
  if (terms.labels) return <PairForm screen={screen} />;
  return (
    <details open={typed !== undefined} class="not-open:sr-only open:p-1.5">
      <summary
        id="typing"
        tabindex={-1}
        class="button quiet float-right ml-1 min-w-11"
        aria-label={t("controls.type")}
      >
        ×
      </summary>
      <div class="flex flex-wrap items-center justify-between gap-2">
        <CellInput
          screen={screen}
          name="typed"
          form="fire"
          label={t(isSalvo ? "controls.cells" : "controls.cell")}
        />
        {!isSalvo && (
          <Submit name="fire" form="fire" class="button primary px-6">
            {t("controls.fire")}
          </Submit>
        )}
      </div>
    </details>
  );
}

/** On a board with axes, the only way to fire. */
function PairForm({ screen }: ScreenProps): JSX.Element {
  const t = useTranslator();
  return (
    <Form
      action={gameUrl(screen)}
      fields={{ via: "typing", axes: t.axes }}
      class="projected flex flex-wrap items-center gap-2 pt-1"
      updates
    >
      <label class="flex grow items-center gap-2 text-lg font-bold">
        (x, y)
        <input
          type="text"
          id="target"
          name="target"
          class="field w-20 grow"
          value={screen.isUpdate ? undefined : screen.typed}
          required
          data-cell-input
          autocomplete="off"
          autofocus={!screen.isUpdate}
          aria-describedby="status"
        />
      </label>
      <Submit class="button primary px-6">{t("controls.fire")}</Submit>
    </Form>
  );
}

/** Salvo's Fire button. CSS counters show how many squares are ticked. */
export function FireVolley(
  { screen: { view } }: ScreenProps,
): JSX.Element | null {
  const t = useTranslator();
  if (!firesVolleys(view.terms) || view.phase.is !== "playing") return null;
  const count = volleySize(view.terms, view.you.shots, view.them.shots);
  return (
    <Submit
      id="volley"
      name="fire"
      value="volley"
      data-size={count}
      form="fire"
      class="button primary z-10 [grid-area:fire] aria-busy:opacity-50  pair:[.duel_&]:ml-[18px]"
      disabled={!hasTurn(view)}
    >
      {t("controls.fire")}{" "}
      <span class="ticked" aria-hidden="true">/{count}</span>
      <span class="sr-only">{t("salvo.size", { count })}</span>
    </Submit>
  );
}

/** What stands first in the sea's form, before its squares. */
export function FiringFields(
  { screen: { sight, view: { terms } } }: ScreenProps,
): JSX.Element {
  const t = useTranslator();
  // Enter in a field presses the form's first button, which must not be a square.
  return (
    <>
      <DefaultButton
        name="fire"
        data-again={hasWeapons(terms) || sight !== undefined
          ? t("tapTwice.again")
          : undefined}
        data-nothing-left={hasWeapons(terms)
          ? t("refused.already_fired.weapon")
          : undefined}
      >
        {t("controls.fire")}
      </DefaultButton>
      {sight !== undefined && (
        <input
          type="hidden"
          name="aimed"
          value={sight}
        />
      )}
    </>
  );
}
