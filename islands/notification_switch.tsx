import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { enhance } from "@/browser/fragment.ts";
import { listen } from "@/browser/listen.ts";
import { setCondition } from "@/browser/signals.ts";
import { UPDATE_HEADER } from "@/browser/update.ts";

/** What the island is told by the server. */
export interface NotificationSwitchProps {
  publicKey: string;
  /**
   * The public key of the subscription that the server has for this browser, if
   * any.
   */
  subscribedKey?: string;
}

type Standing =
  | "on"
  | "off"
  | "failed"
  | "blocked"
  | "install"
  | "insecure"
  | "absent";

/**
 * Runs a `NotificationOffer`. It asks for permission only when the button is
 * pressed.
 */
export default function NotificationSwitch(
  { publicKey, subscribedKey }: NotificationSwitchProps,
): null {
  useSignalEffect(() => enhance(document));
  useEffect(() => {
    let standing: Standing;
    let isBusy = false;
    const show = (next: Standing): void => {
      standing = next;
      setCondition("notifications", next);
      setCondition("switch", next === "on" ? "on" : "off");
      setCondition(
        "push",
        ["on", "off", "failed"].includes(next) ? "ready" : "barred",
      );
    };
    const isOn = subscribedKey && !obstacle() &&
      Notification.permission === "granted";
    show(obstacle() ?? (isOn ? "on" : "off"));
    if (isOn) {
      renewIfReplaced(publicKey, subscribedKey).then(show, () => show("off"));
    }
    return listen({
      async click({ target }): Promise<void> {
        if (isBusy || !(target as Element).closest("#notification-switch")) {
          return;
        }
        isBusy = true;
        show(
          await (standing === "on" ? turnOff() : turnOn(publicKey)).catch(() =>
            "failed" as const
          ),
        );
        isBusy = false;
      },
    });
  }, []);
  return null;
}

function obstacle(): Standing | undefined {
  if (!isSecureContext) return "insecure";
  // An iPhone has push only for a site on its Home Screen, where `standalone`
  // is true.
  if (!("PushManager" in globalThis)) {
    return Reflect.get(navigator, "standalone") === false
      ? "install"
      : "absent";
  }
  return Notification.permission === "denied" ? "blocked" : undefined;
}

async function turnOn(applicationServerKey: string): Promise<Standing> {
  // Without a press, Safari answers "denied" even if permission has been granted.
  if (
    Notification.permission !== "granted" &&
    await Notification.requestPermission() !== "granted"
  ) {
    return obstacle() ?? "off";
  }
  await navigator.serviceWorker.register("/notices.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An existing subscription may belong to a player whose cookie was cleared.
  await (await pushManager.getSubscription())?.unsubscribe();
  const { endpoint = "", keys } = (await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey,
  })).toJSON();
  await tellServer({ endpoint, ...keys });
  return "on";
}

/**
 * A browser can replace or drop its subscription without telling the server.
 */
async function renewIfReplaced(
  publicKey: string,
  subscribedKey: string,
): Promise<Standing> {
  const registration = await navigator.serviceWorker.getRegistration();
  const current = await registration?.pushManager.getSubscription();
  return current?.toJSON().keys?.p256dh === subscribedKey
    ? "on"
    : turnOn(publicKey);
}

async function turnOff(): Promise<Standing> {
  await tellServer({ off: "yes" });
  return "off";
}

async function tellServer(fields: Record<string, string>): Promise<void> {
  // Ask as a page does, not for JSON, so the subscription gets the page's
  // language.
  const { ok } = await fetch("/notifications", {
    method: "POST",
    body: new URLSearchParams(fields),
    headers: { [UPDATE_HEADER]: "1" },
  });
  if (!ok) throw new Error("The subscription was refused");
}
