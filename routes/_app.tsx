import type { JSX } from "preact";
import { fullTitle } from "@/components/names.ts";
import { PageDescription } from "@/components/page_description.tsx";
import { SiteFooter, SiteHeader } from "@/components/site_frame.tsx";
import { TranslatorContext } from "@/components/ui/mod.ts";
import type { PageProps } from "@/server/http/context.ts";

/** The pages that have a second stylesheet. */
const OWN_STYLES = [
  [/^\/(games\/?$|record|today)/, "playStyles"],
  [/^\/rooms/, "roomStyles"],
  [/^\/voyage/, "voyageStyles"],
  [/^\/(solitaire|offline)/, "solitaireStyles"],
] as const;

/** The frame of every page. */
export default function App({ Component, state, url }: PageProps): JSX.Element {
  const { t, services: { assets } } = state;
  const title = fullTitle(t, state.title);

  // Only its players can open a game, so it needs no description or preview.
  const isOwnGame = url.pathname.startsWith("/games/");
  return (
    <html lang={t.language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>{title}</title>
        {!isOwnGame && (
          <PageDescription
            state={state}
            url={url}
            title={title}
          />
        )}
        <link rel="stylesheet" href={assets.styles} />
        {OWN_STYLES.map(([paths, name]) =>
          paths.test(url.pathname) && (
            <link rel="stylesheet" href={assets[name]} />
          )
        )}
        {fontsFor(t.language).map((href) => (
          <link rel="preload" href={href} as="font" crossOrigin="anonymous" />
        ))}
        <link rel="icon" href={assets.icon} type="image/svg+xml" />
        <link rel="apple-touch-icon" href={assets.touchIcon} />
        <link rel="manifest" href={assets.manifest} />
      </head>
      <body class="mx-auto max-w-[90rem] bg-paper px-[12px] wrap-break-word text-ink wide:px-6">
        <TranslatorContext.Provider value={t}>
          <SiteHeader
            path={url.pathname}
            waiting={state.waiting ?? 0}
          />
        </TranslatorContext.Provider>
        {/* The page gets its translator from `_layout`, on either server. */}
        <main>
          <Component />
        </main>
        <TranslatorContext.Provider value={t}>
          {!state.fillsScreen && <SiteFooter />}
        </TranslatorContext.Provider>
      </body>
    </html>
  );
}

/** A font that is asked for late is not used until the next page; see styles/font.css. */
function fontsFor(language: string): string[] {
  return [
    "/rubik-latin-1.woff2",
    ...language === "ru" ? ["/rubik-cyrillic-1.woff2"] : [],
  ];
}
