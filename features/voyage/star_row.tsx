import type { JSX } from "preact";
import { useTranslator } from "@/components/ui/mod.ts";

/** Three stars, of which `count` are gold; they only keep their room while that is unknown. With `isNew`, they burst in one after another. */
export function Stars(
  { count, isNew }: { count?: number; isNew?: boolean },
): JSX.Element {
  const t = useTranslator();
  if (count === undefined) return <span class="inline-flex h-[1em] w-[3em]" />;
  return (
    <span
      role="img"
      aria-label={t("voyage.stars", { count })}
      class="inline-flex"
    >
      {[0, 1, 2].map((at) => (
        <svg
          viewBox="0 0 24 24"
          class={`size-[1em] ${
            at < count
              ? `fill-gold stroke-[#b97f10] ${isNew ? `earned a${at}` : ""}`
              : "fill-none stroke-[#8aa2b8]"
          }`}
        >
          <path
            d="M12 2l3 6.6 7 .8-5.2 4.9 1.4 7.2-6.2-3.6-6.2 3.6 1.4-7.2L2 9.4l7-.8z"
            stroke-width="1.5"
            stroke-linejoin="round"
          />
        </svg>
      ))}
    </span>
  );
}
