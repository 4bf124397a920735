import type { JSX } from "preact";
import { Icon } from "../../components/ui/icon.tsx";
import { useWords } from "../../components/ui/words.ts";
import type { NoticeSwitchProps } from "../../islands/notice_switch.tsx";
import type { RequestState } from "../../server/http/context.ts";
import { vapidKeys } from "./sending.ts";
import { isSubscribed } from "./subscriptions.ts";

/** What the `NoticeSwitch` island needs for this request's browser. */
export async function switchProps(
  state: RequestState,
): Promise<NoticeSwitchProps> {
  const [{ publicKey }, isOn] = await Promise.all([
    vapidKeys(state.services),
    isSubscribed(state),
  ]);
  return { publicKey, isOn };
}

/**
 * Turns notices on and off, or says what would make them work. Its page needs
 * the `NoticeSwitch` island.
 */
export function NoticeOffer({ title }: { title: string }): JSX.Element {
  const t = useWords();
  const states = [
    "off",
    "on",
    "failed",
    "blocked",
    "install",
    "insecure",
    "absent",
  ] as const;
  return (
    // Script brings longer words and a button, which must not move the rest.
    <div class="flex min-h-16 flex-wrap items-start gap-2.5 px-3 py-1.5 *:first:mt-2">
      <Icon name="bell" />
      <div class="min-w-0 grow basis-20 text-control/tight">
        <b>{title}</b>
        <small class="block text-xs text-faint" aria-live="polite">
          <span data-if="no-script">{t("notices.noScript")}</span>
          {states.map((it) => (
            <span data-if={`notices-${it}`} hidden>{t(`notices.${it}`)}</span>
          ))}
        </small>
      </div>
      <span data-if="push-ready" hidden>
        <button type="button" id="notice-switch" class="button">
          <span data-if="switch-off">{t("notices.turnOn")}</span>
          <span data-if="switch-on" hidden>{t("notices.turnOff")}</span>
        </button>
      </span>
    </div>
  );
}
