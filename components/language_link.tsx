import type { JSX } from "preact";
import { Link } from "./ui/link.tsx";
import { useWords } from "./ui/words.ts";

/** Leads to the choice of language. Its globe is for those who cannot read it. */
export function LanguageLink(props: { class: string }): JSX.Element {
  const t = useWords();
  return (
    <Link href="/language" class={`${props.class} flex-row gap-1.5`}>
      <span aria-hidden="true">🌐</span>
      {t("language.title")}
    </Link>
  );
}
