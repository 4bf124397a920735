import type { JSX } from "preact";
import { Icon } from "@/components/ui/icon.tsx";
import { useTranslator } from "@/components/ui/translator.ts";

interface CopyableProps {
  label: string;
  text: string;
  /** Whether sharing it is the page's main action. Its label is then hidden. */
  isMain?: boolean;
}

/**
 * Read-only text with Copy and Share buttons. It needs the `ShareButtons`
 * island.
 */
export function Copyable({ label, text, isMain }: CopyableProps): JSX.Element {
  const lines = text.split("\n").length;
  return (
    <div class="flex flex-wrap items-end gap-1.5">
      <label
        class={`grid min-w-0 grow gap-0.5 ${
          lines > 1 ? "basis-full" : "basis-28"
        }`}
      >
        <b class={isMain ? "sr-only" : "text-sm font-semibold text-faint"}>
          {label}
        </b>
        <textarea
          class={`field w-full resize-none py-2.5 text-sm/[22px] ${
            lines > 1 ? "" : "overflow-hidden whitespace-nowrap"
          }`}
          rows={lines > 1 ? lines + 1 : 1}
          readOnly
        >
          {text}
        </textarea>
      </label>
      <ShareControls
        text={text}
        classes={isMain ? "button primary" : "button"}
        isAlone={isMain}
      />
    </div>
  );
}

/**
 * A Copy button, and a Share button where the browser has a share sheet. With
 * `isAlone`, there is one button that does whichever is possible.
 */
export function ShareControls(
  { text, classes, isAlone, label }: {
    text: string;
    classes: string;
    isAlone?: boolean;
    label?: string;
  },
): JSX.Element {
  const t = useTranslator();
  return (
    <div
      class="flex gap-1.5"
      aria-live="polite"
      data-passes={text}
      data-copied={t("share.copied")}
    >
      {!isAlone && (
        <button type="button" class={classes} data-if="script" hidden>
          {t("share.copy")}
        </button>
      )}
      <button
        type="button"
        name="share"
        class={isAlone ? classes : "button"}
        data-if={isAlone ? "script" : "share"}
        hidden
      >
        {isAlone && <Icon name="share" />}
        <span class="label">{label ?? t("share.share")}</span>
      </button>
    </div>
  );
}
