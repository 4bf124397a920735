import type { JSX } from "preact";
import { FleetPreview } from "@/components/board/fleet_preview.tsx";
import {
  Note,
  SizeField,
  Submit,
  TouchingChoice,
  useTranslator,
} from "@/components/ui/mod.ts";
import { isCountable } from "@/engine/solver/count_layouts.ts";
import type { FilledForm } from "@/features/new_game/fill_form.ts";

/** The part of the "New game" form that shows while Custom is chosen. */
export function CustomFields(
  { filled: { fields, custom } }: { filled: FilledForm },
): JSX.Element {
  const t = useTranslator();
  const isRefused = "problem" in custom;
  return (
    <div
      id="custom"
      class="grid-cols-1 gap-2"
    >
      {isRefused && (
        <p id="status" role="status" class="font-semibold text-accent">
          {custom.problem}
        </p>
      )}
      <div class="flex flex-wrap gap-2">
        <SizeField size={fields.size} />
        <label class="grid grow basis-32 grid-cols-1 gap-0.5">
          <b class="text-sm text-faint">{t("custom.ships")}</b>
          {/* In a one-line field, Enter would start the game. */}
          <textarea
            name="ships"
            rows={1}
            class="field w-full resize-none py-2"
            aria-invalid={isRefused ? "true" : undefined}
            aria-describedby={isRefused ? "status" : undefined}
          >
            {fields.ships}
          </textarea>
        </label>
      </div>
      <TouchingChoice checked={fields.touching} />
      <Submit
        formmethod="get"
        formaction="/games#custom"
      >
        {t("custom.preview")}
      </Submit>
      {!isRefused && <FleetPreview rules={custom} />}
      {!isRefused && !isCountable(custom) && (
        <Note>{t("review.estimates")}</Note>
      )}
    </div>
  );
}
