import type { JSX } from "preact";

/** Headline numbers, each with its name. */
export function Figures(
  { figures }: { figures: [name: string, value: string | number][] },
): JSX.Element {
  return (
    <dl class="flex flex-wrap gap-2">
      {figures.map(([name, value]) => (
        <div class="card flex grow basis-20 flex-col-reverse justify-end px-1 py-2.5 text-center">
          <dt class="text-xs text-faint">{name}</dt>
          <dd class="text-headline/tight font-bold [font-variant-numeric:tabular-nums]">
            {value}
          </dd>
        </div>
      ))}
    </dl>
  );
}
