import type { JSX } from "preact";
import { fullTitle } from "../components/names.ts";
import { Link, QuietLink } from "../components/ui/link.tsx";
import { WordsContext } from "../components/ui/words.ts";
import type { PageProps } from "../server/http/context.ts";

const SECTIONS = [["/daily", "nav.daily"], ["/games", "nav.newGame"], [
  "/record",
  "nav.record",
]] as const;

/** The frame of every page. */
export default function App({ Component, state, url }: PageProps): JSX.Element {
  const { t, services: { assets } } = state;
  const title = fullTitle(t, state.title);
  const description = state.description ?? t("site.description");
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{title}</title>
        <meta name="description" content={description} />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:image" content={state.origin + assets.picture} />
        <meta name="twitter:card" content="summary_large_image" />
        <link rel="stylesheet" href={assets.styles} />
        <link rel="icon" href={assets.icon} type="image/svg+xml" />
      </head>
      <body class="mx-auto max-w-4xl bg-paper px-2 text-ink accent-accent sm:px-6">
        <header class="flex flex-wrap items-center justify-between border-b-3 border-double border-line">
          <Link
            href="/"
            class="font-serif text-lg font-bold text-ink no-underline sm:text-2xl"
          >
            {t("site.name")}
          </Link>
          <nav
            aria-label={t("nav.label")}
            class="flex text-sm *:px-1.5 *:py-3 *:aria-[current=false]:no-underline sm:text-base sm:*:px-3"
          >
            {SECTIONS.map(([href, name]) => (
              <Link href={href} current={url.pathname === href}>{t(name)}</Link>
            ))}
          </nav>
        </header>
        <main>
          <WordsContext.Provider value={t}>
            <Component />
          </WordsContext.Provider>
        </main>
        <footer class="mt-10 flex flex-wrap gap-2 border-t border-line py-3">
          <QuietLink href="/help" current={url.pathname === "/help"}>
            {t("nav.help")}
          </QuietLink>
          <QuietLink href="/games#games">{t("nav.unfinished")}</QuietLink>
        </footer>
      </body>
    </html>
  );
}
