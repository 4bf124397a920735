import type { JSX } from "preact";
import type { ScreenProps } from "@/components/game/game_screen.ts";
import { Icon, useTranslator } from "@/components/ui/mod.ts";
import type { View } from "@/engine/match/project.ts";
import { hasWeapons } from "@/engine/match/turns.ts";
import { chargeAfter, FULL_CHARGE, weaponsIn } from "@/engine/match/weapons.ts";
import type { Weapon } from "@/engine/shot.ts";
import type { Translator } from "@/messages/translator.ts";

/** The charge, and once it is full, the choice between a single shot and each weapon. */
export function WeaponBar(
  { screen: { view, preview } }: ScreenProps,
): JSX.Element | null {
  const t = useTranslator();
  const weapons = weaponsIn(view.terms);
  if (weapons.length === 0 || view.phase.is !== "playing") return null;
  const charge = chargeAfter(view.you.shots);
  const option = (value: Weapon | "", label: JSX.Element): JSX.Element => (
    <label class={value ? "grow" : undefined}>
      <input
        type="radio"
        name="weapon"
        form="fire"
        autocomplete="off"
        data-aimed={value ? aimedTemplate(t, value) : undefined}
        data-prompt={t(value ? `weapon.${value}.how` : "opening.solo.how")}
        value={value}
        checked={value === (preview?.weapon ?? "")}
      />
      <span class="button">{label}</span>
    </label>
  );
  return (
    <div id="weapons" class="weapons">
      {charge < FULL_CHARGE
        ? (
          <p
            id="charge"
            role="img"
            aria-label={t("weapon.charged", { charge, full: FULL_CHARGE })}
          >
            {t("weapon.charge")}
            {Array.from(
              { length: FULL_CHARGE },
              (_, at) => <i class={at < charge ? "lit-up" : undefined} />,
            )}
          </p>
        )
        : (
          <div id="charged" role="radiogroup" aria-label={t("turns.weapons")}>
            {option("", <Icon name="sight" label={t("weapon.none")} />)}
            {weapons.map((it) =>
              option(
                it,
                <>
                  <Icon name={it} />
                  <span class="text-start">
                    {t(`weapon.${it}`)}{" "}
                    <small class="block text-tiny/none font-normal">
                      {t(`weapon.${it}.brief`)}
                    </small>
                  </span>
                </>,
              )
            )}
            <input
              type="hidden"
              name="previewed"
              form="fire"
              value={preview?.aimedAt
                ? `${preview.weapon} ${preview.aimedAt}`
                : ""}
            />
          </div>
        )}
    </div>
  );
}

/** The words for an aimed weapon, with "{}" where script puts its square or row. */
function aimedTemplate({ messages }: Translator, weapon: Weapon): string {
  return String(messages[`weapon.${weapon}.at`]).replace(
    /\{[\w:]{1,20}\}/,
    "{}",
  );
}

/** Whether the player could fire a weapon on their next turn. */
export function isCharged({ terms, you }: View): boolean {
  return hasWeapons(terms) && chargeAfter(you.shots) === FULL_CHARGE;
}
