import type { JSX } from "preact";
import { Dropdown, Icon, Link, useTranslator } from "@/components/ui/mod.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import type { Rules } from "@/engine/rules.ts";
import { RULES_NAMES, rulesName } from "@/server/games/rules_fields.ts";

/** The rule sets that an empty board can switch to. */
export function RulesMenu({ rules }: { rules: Rules }): JSX.Element {
  const t = useTranslator();
  const current = rulesName(rules);
  return (
    <Dropdown
      id="rules"
      classes="button quiet max-w-[104px] gap-0 text-end"
      label={
        <>
          {t.word("rules", current)}
          <Icon name="down" />
        </>
      }
    >
      <nav aria-label={t("form.rules")}>
        {RULES_NAMES.map((name) => (
          <Link
            href={name === CUSTOM
              ? "/games?with=solo&rules=custom#custom"
              : `/?rules=${name}`}
            current={name !== CUSTOM && name === current}
            class="item block py-2 aria-[current=page]:text-accent"
          >
            <b>{t(`rules.${name}`)}</b>{" "}
            <small class="block text-xs text-faint">
              {t(`rules.${name}.about`)}
            </small>
          </Link>
        ))}
      </nav>
    </Dropdown>
  );
}
