import type { JSX } from "preact";
import { useWords } from "./ui/words.ts";

/** The word for "Language", with a globe for those who cannot read it. */
export function LanguageLabel(): JSX.Element {
  const t = useWords();
  return (
    <span>
      <span aria-hidden="true">🌐</span> {t("language.title")}
    </span>
  );
}
