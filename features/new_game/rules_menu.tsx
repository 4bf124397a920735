import type { JSX } from "preact";
import type { ScreenProps } from "../../components/game/game_screen.ts";
import { Fold } from "../../components/ui/fold.tsx";
import { Form } from "../../components/ui/form.tsx";
import { Link } from "../../components/ui/link.tsx";
import { useWords } from "../../components/ui/words.ts";
import { CUSTOM, LITTLE_RULES } from "../../engine/custom_rules.ts";
import { RULES_IDS } from "../../engine/rules.ts";
import { GHOST_PAR } from "../../engine/solver/strength.ts";
import { rulesName, rulesQuery } from "../../server/games/rules_fields.ts";

const RULES_MENU = [
  ...RULES_IDS.map((id) => ({ id, href: `/?rules=${id}` })),
  { id: "little", href: `/?${rulesQuery(LITTLE_RULES)}` },
  { id: CUSTOM, href: "/games?rules=custom&opponent=#custom" },
] as const;

/** The rule sets that a hunt can switch to. */
export function RulesMenu({ screen }: ScreenProps): JSX.Element {
  const t = useWords();
  const { rules } = screen.view.terms;
  const current = rulesName(rules);
  return (
    <Fold
      id="rules"
      label={
        <span>
          {t.word("rules", current)}
          <i class="ml-1.5 inline-block border-4 border-b-0 border-transparent border-t-current align-middle" />
        </span>
      }
    >
      <nav
        aria-label={t("form.rules")}
        class="grid gap-1 *:rounded-lg *:p-2 *:no-underline *:hover:bg-paper *:aria-[current=page]:text-accent"
      >
        {RULES_MENU.map(({ id, href }) => (
          <Link href={href} current={id !== CUSTOM && id === current}>
            <b>{t(`rules.${id}`)}</b>{" "}
            <small class="block text-faint">{t(`rules.${id}.about`)}</small>
          </Link>
        ))}
      </nav>
      {GHOST_PAR[current] && (
        <Form action="/games" fields={{ rules: current, hider: "ghost" }}>
          <button type="submit" class="button w-full">
            {t("ghost.name")}{" "}
            <small class="text-xs font-normal text-faint">
              {t("ghost.about")}
            </small>
          </button>
        </Form>
      )}
    </Fold>
  );
}
