import type { JSX } from "preact";
import SoundSwitch from "../islands/sound_switch.tsx";
import { LanguageLabel } from "./language_label.tsx";
import { Link, QuietLink } from "./ui/link.tsx";
import { useWords } from "./ui/words.ts";

interface HeaderProps {
  path: string;
  /** How many games wait for the player. */
  waiting: number;
  hasSound?: boolean;
  isMuted: boolean;
}

/** The top of every page. */
export function SiteHeader(
  { path, waiting, hasSound, isMuted }: HeaderProps,
): JSX.Element {
  const t = useWords();
  return (
    <header class="flex min-h-11 flex-wrap items-center">
      <Link
        href="/"
        class="flex min-h-11 grow basis-[min-content] items-center text-sm/[1.1] font-extrabold tracking-wide uppercase no-underline min-[360px]:tracking-[.14em] min-[400px]:text-base/[1.1]"
      >
        {t("site.name")}
      </Link>
      <nav
        aria-label={t("nav.label")}
        class="flex flex-wrap text-sm text-faint *:relative *:px-1.5 *:py-3 *:no-underline *:hover:text-ink *:aria-[current=page]:text-accent sm:*:px-3"
      >
        <Link href="/daily" current={path === "/daily"}>{t("nav.daily")}</Link>
        <Link href="/games" current={path === "/games"}>{t("nav.play")}</Link>
        <Link href="/record" current={path === "/record"}>
          {t("nav.you")}
          {waiting > 0 && (
            <>
              <b
                id="badge"
                aria-hidden="true"
                class="absolute top-0.5 -right-1 min-w-4 rounded-full bg-gold text-center text-tiny/4 text-on-gold"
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
      {hasSound && <SoundSwitch label={t("sound.label")} isMuted={isMuted} />}
    </header>
  );
}

/** The foot of every page but a game's, which has no room for one. */
export function SiteFooter(): JSX.Element {
  const t = useWords();
  return (
    <footer class="mx-auto mt-10 flex max-w-xl flex-wrap gap-x-4 border-t border-line py-3 text-sm text-faint">
      <QuietLink href="/help">{t("nav.help")}</QuietLink>
      <QuietLink href="/learn">{t("coach.learn")}</QuietLink>
      <QuietLink href="/games#games">{t("nav.unfinished")}</QuietLink>
      <QuietLink href="/language">
        <LanguageLabel />
      </QuietLink>
    </footer>
  );
}
