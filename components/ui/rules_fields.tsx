// The fields of custom rules that the Play page and the odds share.

import type { JSX } from "preact";
import { Choices } from "@/components/ui/choices.tsx";
import { useTranslator } from "@/components/ui/translator.ts";
import { CUSTOM_LIMITS } from "@/engine/custom_rules.ts";

const { leastSize, mostSize } = CUSTOM_LIMITS;
const SIZES = Array.from(
  { length: mostSize - leastSize + 1 },
  (_, step) => String(leastSize + step),
);

/** The choice of a board's size. */
export function SizeField({ size }: { size: string }): JSX.Element {
  return (
    <label class="grid gap-0.5">
      <b class="text-sm text-faint">{useTranslator()("custom.size")}</b>
      <select name="size" class="field">
        {SIZES.map((it) => (
          <option value={it} selected={it === size}>{it}×{it}</option>
        ))}
      </select>
    </label>
  );
}

/** Whether ships may touch. */
export function TouchingChoice({ checked }: { checked: string }): JSX.Element {
  const t = useTranslator();
  const options = (["yes", "no"] as const).map((value) => ({
    value,
    label: t(`again.${value}`),
  }));
  return (
    <Choices
      legend={t("custom.touching")}
      name="touching"
      checked={checked}
      options={options}
    />
  );
}
