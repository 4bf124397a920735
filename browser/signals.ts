// The state that the islands share. It is written only in the browser.

import { signal } from "@preact/signals";
import type { PageState, Status } from "@/browser/update.ts";

/** A form to post or, with no body, a request to refresh the page. */
export interface PendingRequest {
  /** A refresh has none, and goes to wherever the page is by then. */
  url?: string;
  body?: URLSearchParams;
  /** Identifies the button press, so that the same one is not queued twice. */
  press?: string;
  /** The cells to show as busy until the answer comes. */
  cells?: readonly string[];
  /** Called if the server refuses it. */
  onRefused?: () => void;
}

/** The game as the page shows it. */
export const pageState = signal<PageState | undefined>(undefined);

/** The status line, once it differs from the one that the page came with. */
export const status = signal<Status | undefined>(undefined);

/** While a turn is being shown, the status of the step that it has reached. */
export const beat = signal<Status | undefined>(undefined);

/** Meanwhile, the page's state with the shots that have landed so far. */
export const landed = signal<PageState | undefined>(undefined);

/** The requests that are not answered yet, oldest first. */
export const outbox = signal<readonly PendingRequest[]>([]);

/** Why the outbox is stuck: the server's message, or "" when offline. */
export const stall = signal<string | undefined>(undefined);

/** The version in the latest event; undefined while the stream is closed. */
export const liveVersion = signal<string | undefined>(undefined);

/** Whether the page can be seen. */
export const isVisible = signal(true);

/** Undefined until the player's setting has been read. */
export const isSoundOn = signal<boolean | undefined>(undefined);

/** Whether the other side has the game open, while that is known. */
export const presence = signal<string | undefined>(undefined);

/**
 * By feature, its current condition. An element is shown if its `data-if`
 * attribute names one of these.
 */
export const conditions = signal<Record<string, string>>({});

/** Sets a feature's condition, which `data-if` names as "FEATURE-FINDING". */
export function setCondition(feature: string, finding: string): void {
  conditions.value = {
    ...conditions.peek(),
    [feature]: `${feature}-${finding}`,
  };
}
