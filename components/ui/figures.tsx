import type { JSX } from "preact";

/** Headline numbers, each under its name. */
export function Figures(
  { figures }: { figures: [name: string, value: string | number][] },
): JSX.Element {
  return (
    <dl class="grid grid-cols-[repeat(auto-fit,minmax(5.5rem,1fr))] gap-2">
      {figures.map(([name, value]) => (
        <div class="flex flex-col justify-between border-l-2 border-line pl-2">
          <dt class="text-sm text-faint">{name}</dt>
          <dd class="font-serif text-[1.375rem]/tight font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
