import type { JSX } from "preact";
import {
  Form,
  Icon,
  type IconName,
  MenuLabel,
  MenuLink,
  Submit,
  useTranslator,
} from "@/components/ui/mod.ts";
import type { OpponentPage } from "@/features/play/fill_form.ts";

/** Who to play. Each choice leads to a page with only its own options. */
export function OpponentList(
  { othersWaiting }: { othersWaiting: number },
): JSX.Element {
  const t = useTranslator();
  const link = (page: OpponentPage, icon: IconName): JSX.Element => (
    <MenuLink
      href={`/games?with=${page}`}
      picture={<Icon name={icon} />}
      title={t(`form.${page}`)}
      about={t(`form.${page}.about`)}
    />
  );
  return (
    <div
      id="opponents"
      class="card list grid grid-cols-1 [&_.menu-link]:h-full [&_.menu-link]:min-h-14 [&_b]:text-base wide:[&_.menu-link]:gap-4 wide:[&_.menu-link]:px-5 wide:[&_b]:text-lg"
    >
      {link("computer", "laptop")}
      {link("friend", "friend")}
      {/* Strangers meet only on the usual terms, so there is nothing to choose. */}
      <Form action="/games" fields={{ opponent: "anyone" }}>
        <Submit class="menu-link">
          <MenuLabel
            picture={<Icon name="globe" />}
            title={t("quick.anyone")}
            about={othersWaiting
              ? t("quick.waiting", { count: othersWaiting })
              : t("form.anyone.about")}
          />
        </Submit>
      </Form>
      {link("group", "group")}
      {link("solo", "sight")}
    </div>
  );
}
