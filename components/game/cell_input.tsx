import type { JSX } from "preact";
import type { ScreenProps } from "@/components/game/game_screen.ts";
import { useTranslator } from "@/components/ui/mod.ts";
import { firesVolleys } from "@/engine/match/turns.ts";

interface CellInputProps extends ScreenProps {
  name: string;
  label: string;
  /** The id of its form, if it is not inside it. */
  form?: string;
}

/**
 * The field for typing a cell. After a refusal, the text is shown struck out
 * beside it, or with script is put back into the field.
 */
export function CellInput(
  { screen: { view, typed, problem, isUpdate }, name, label, form }:
    CellInputProps,
): JSX.Element {
  const t = useTranslator();
  const isRefused = typed !== undefined && problem !== undefined;
  // A Salvo volley is tedious to retype, so a refused one stays in the field.
  const isList = view.phase.is === "playing" && firesVolleys(view.terms);
  return (
    <label class="flex flex-wrap items-center gap-2">
      {label}
      <input
        type="text"
        id={name}
        name={name}
        form={form}
        class={isList ? "field w-44" : "field w-20"}
        placeholder={(isList ? ["B7", "C2", "F5"] : ["B7"]).map(t.cell).join(
          " ",
        )}
        value={isList && !isUpdate ? typed : undefined}
        data-cell-input
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        autofocus={typed !== undefined && !isUpdate}
        aria-invalid={isRefused ? "true" : undefined}
        aria-describedby={isRefused ? "status" : undefined}
      />
      {/* Send this page's row letters, in case the language changes before the form is sent. */}
      {t.cell("A") !== "A" && (
        <input type="hidden" name="rows" form={form} value={t("board.rows")} />
      )}
      {typed && !isUpdate && !isList && (
        <s class="max-w-20 truncate text-accent">{typed}</s>
      )}
    </label>
  );
}
