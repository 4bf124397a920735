import type { JSX } from "preact";

/** Headline numbers, each with its name. */
export function Figures(
  { figures }: { figures: [name: string, value: string | number][] },
): JSX.Element {
  return (
    <dl class="flex flex-wrap gap-2">
      {figures.map(([name, value]) => (
        <div class="flex grow basis-20 flex-col-reverse justify-end rounded-2xl border border-line bg-card p-3">
          <dt class="text-xs text-faint">{name}</dt>
          <dd class="text-xl/tight font-extrabold [font-variant-numeric:tabular-nums]">
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
