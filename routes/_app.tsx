import type { JSX } from "preact";
import { Link } from "../components/link.tsx";
import { fullTitle } from "../components/words.ts";
import type { PageProps } from "../server/http/context.ts";

const DESCRIPTION =
  "Hunt a hidden fleet, or duel the computer or a friend, then see how well you played. No account needed.";

const SECTIONS = [
  ["/daily", "Daily"],
  ["/games", "New game"],
  ["/record", "Record"],
];

/** The frame of every page. */
export default function App({ Component, state, url }: PageProps): JSX.Element {
  const { assets } = state.services;
  const title = fullTitle(state.title);
  const description = state.description ?? DESCRIPTION;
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
      <body>
        <header class="masthead">
          <Link href="/" class="brand">Battleship</Link>
          <nav aria-label="Site" class="flex">
            {SECTIONS.map(([href, name]) => (
              <Link href={href} current={url.pathname === href}>{name}</Link>
            ))}
          </nav>
        </header>
        <main>
          <Component />
        </main>
        <footer class="row mt-10 border-t border-line py-3">
          <Link href="/help" class="quiet" current={url.pathname === "/help"}>
            How to play
          </Link>
          <Link href="/games#games" class="quiet">Unfinished games</Link>
        </footer>
      </body>
    </html>
  );
}
