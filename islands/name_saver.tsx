import { useEffect } from "preact/hooks";
import { listen } from "@/browser/listen.ts";

/**
 * Saves the name in the name prompt when focus leaves it, even without "Save".
 */
export default function NameSaver(): null {
  useEffect(() =>
    listen({
      focusout({ target, relatedTarget }: FocusEvent): void {
        const { form, value } = target as HTMLInputElement;
        const isLeft = form?.id === "naming" &&
          (relatedTarget as HTMLButtonElement | null)?.form !== form;
        if (isLeft && target instanceof HTMLInputElement && value.trim()) {
          navigator.sendBeacon(
            form.action,
            new URLSearchParams({ name: value }),
          );
        }
      },
    }), []);
  return null;
}
