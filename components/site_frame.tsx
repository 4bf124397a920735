import type { JSX } from "preact";
import { Icon, Link, QuietLink, useTranslator } from "@/components/ui/mod.ts";

interface HeaderProps {
  path: string;
  /** How many games wait for the player. */
  waiting: number;
}

/** The top of every page. */
export function SiteHeader({ path, waiting }: HeaderProps): JSX.Element {
  const t = useTranslator();
  return (
    <header class="flex min-h-11 flex-wrap items-center">
      <Link
        href="/"
        class="flex min-h-11 grow basis-[min-content] items-center gap-1.5 text-sm/none font-bold no-underline *:first:text-accent min-[400px]:text-base/none"
      >
        <Icon name="sight" />
        <span class="max-[359px]:sr-only">{t("site.name")}</span>
      </Link>
      <nav
        aria-label={t("nav.label")}
        class="-mr-1.5 flex flex-wrap text-sm text-faint *:relative *:px-1.5 *:py-3 *:no-underline *:hover:text-ink *:aria-[current=page]:font-bold *:aria-[current=page]:text-ink *:aria-[current=page]:underline *:decoration-accent *:decoration-2 *:underline-offset-4 min-[400px]:*:px-2"
      >
        <Link href="/games" current={path === "/games" || path === "/voyage"}>
          {t("nav.play")}
        </Link>
        <Link href="/today" current={path === "/today" || path === "/daily"}>
          {t("today.title")}
        </Link>
        <Link href="/puzzles" current={path.startsWith("/puzzles")}>
          {t("nav.puzzles")}
        </Link>
        <Link href="/record" current={path === "/record"}>
          {t("nav.you")}
          {waiting > 0 && (
            <>
              <b
                id="badge"
                aria-hidden="true"
                class="absolute top-1 -right-1.5 min-w-4 rounded-full bg-gold text-center text-tiny/4 text-on-gold"
              >
                {waiting}
              </b>{" "}
              <span class="sr-only">
                {t("waits.count", { count: waiting })}
              </span>
            </>
          )}
        </Link>
      </nav>
    </header>
  );
}

/** The footer. Pages with a board leave it out, to save room. */
export function SiteFooter(): JSX.Element {
  const t = useTranslator();
  return (
    <footer class="mx-auto mt-8 flex max-w-xl flex-wrap justify-center gap-x-4 py-3 text-sm text-faint">
      <QuietLink href="/help">{t("nav.help")}</QuietLink>
      <QuietLink href="/learn">{t("coach.learn")}</QuietLink>
      <QuietLink href="/about">{t("about.title")}</QuietLink>
      <QuietLink href="/settings">
        <Icon name="globe" />
        {t("settings.title")}
      </QuietLink>
    </footer>
  );
}
