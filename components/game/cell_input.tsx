import type { JSX } from "preact";
import type { ScreenProps } from "@/components/game/game_screen.ts";
import { useTranslator } from "@/components/ui/mod.ts";

interface CellInputProps extends ScreenProps {
  name: string;
  label: string;
}

/**
 * A labelled field for typing a cell, with refused text beside it; script puts
 * that back in the field, selected.
 */
export function CellInput(
  { screen: { view, typed, problem, isUpdate }, name, label }: CellInputProps,
): JSX.Element {
  const t = useTranslator();
  const isRefused = typed !== undefined && problem !== undefined;
  // A list is too long to type again, so it is kept in the field to be mended.
  const isList = name === "target" && view.terms.turns === "salvo";
  return (
    <label class="flex flex-wrap items-center gap-2">
      {label}
      <input
        type="text"
        id={name}
        name={name}
        class={isList ? "field w-44" : "field w-20"}
        placeholder={(isList ? ["B7", "C2", "F5"] : ["B7"]).map(t.cell).join(
          " ",
        )}
        value={isList && !isUpdate ? typed : undefined}
        required={name === "target"}
        data-cell-input
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        autofocus={typed !== undefined && !isUpdate}
        aria-invalid={isRefused ? "true" : undefined}
        aria-describedby={isRefused ? "status" : undefined}
      />
      {/* The language may change before this is sent, but not what was meant. */}
      {t.cell("A") !== "A" && (
        <input type="hidden" name="rows" value={t("board.rows")} />
      )}
      {typed && !isUpdate && !isList && (
        <s class="max-w-20 truncate text-accent">{typed}</s>
      )}
    </label>
  );
}
