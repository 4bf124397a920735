import type { JSX } from "preact";
import { Link } from "./ui/link.tsx";
import { useWords } from "./ui/words.ts";

/** Leads to the choice of language. Its globe is for those who cannot read it. */
export function LanguageLink(props: { class: string }): JSX.Element {
  const t = useWords();
  return (
    <Link href="/language" class={`${props.class} flex-row gap-1.5`}>
      <svg
        viewBox="0 0 18 18"
        aria-hidden="true"
        class="size-4 shrink-0 fill-none stroke-current"
      >
        <circle cx="9" cy="9" r="8" />
        <path d="M1 9h16M9 1q-7 8 0 16q7-8 0-16" />
      </svg>
      {t("language.title")}
    </Link>
  );
}
