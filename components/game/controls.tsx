import type { JSX } from "preact";
import type { View } from "../../engine/match/project.ts";
import { Form } from "../ui/form.tsx";
import { QuietLink } from "../ui/link.tsx";
import { Note, Row } from "../ui/text.tsx";
import { useWords } from "../ui/words.ts";
import { gameUrl, type ScreenProps } from "./screen.ts";

/** The typed shot, the hint and the way to give up. */
export function Controls({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { view: { terms, you }, startFields } = screen;
  return (
    <div
      id="controls"
      class="flex flex-wrap items-center justify-between gap-2"
    >
      <Form
        action={gameUrl(screen)}
        fields={{ ...startFields, via: "typing" }}
        class="flex items-center gap-2"
        updates
      >
        <CellInput screen={screen} name="target" label={t("controls.cell")} />
        <button type="submit" class="button primary">
          {t("controls.fire")}
        </button>
      </Form>
      <Row>
        {terms.turns === "solo" && terms.source.kind === "casual" && (
          <Form
            action={gameUrl(screen, "/hint")}
            fields={{ ...startFields, hint: "on" }}
            updates
          >
            <button type="submit" class="button">{t("controls.hint")}</button>
          </Form>
        )}
        <ResignLink screen={screen} />
      </Row>
      {you.hintedAt !== undefined && <Note>{t("hint.taken")}</Note>}
    </div>
  );
}

interface CellInputProps extends ScreenProps {
  name: string;
  label: string;
}

/** A labelled field for typing a cell, with refused text beside it; script puts that back in the field, selected. */
export function CellInput(
  { screen: { typed, problem, isUpdate }, name, label }: CellInputProps,
): JSX.Element {
  const isRefused = typed !== undefined && problem !== undefined;
  return (
    <label class="flex items-center gap-2">
      {label}
      <input
        type="text"
        id={name}
        name={name}
        class="field w-16"
        placeholder="B7"
        required={name === "target"}
        data-cell-input
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        autofocus={typed !== undefined && !isUpdate}
        aria-invalid={isRefused ? "true" : undefined}
        aria-describedby={isRefused ? "status" : undefined}
      />
      {typed && !isUpdate && <s class="max-w-20 truncate text-alarm">{typed}
      </s>}
    </label>
  );
}

/** What giving up this game is called. */
export function wayOut({ terms, phase }: View): "giveUp" | "cancel" | "resign" {
  if (terms.turns === "solo") return "giveUp";
  return phase.is === "placing" ? "cancel" : "resign";
}

/** Leads to the page that asks before giving up. */
export function ResignLink({ screen }: ScreenProps): JSX.Element | null {
  const t = useWords();
  if (!screen.view.id) return null;
  return (
    <QuietLink href={gameUrl(screen, "/resign")}>
      {t(`${wayOut(screen.view)}.link`)}
    </QuietLink>
  );
}
