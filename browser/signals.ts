// The state that the islands share. It is written only in the browser.

import { signal } from "@preact/signals";
import type { PageState, Status } from "@/browser/update.ts";

/** A form to post or, with no body, a look at how the game stands. */
export interface PendingRequest {
  url: string;
  body?: URLSearchParams;
  /** What was pressed. The same press is not queued twice. */
  press?: string;
  /** The cell to show as busy until the answer comes. */
  cell?: string;
  /** Called if the server refuses it. */
  onRefused?: () => void;
}

/** The game as the page shows it. */
export const pageState = signal<PageState | undefined>(undefined);

/** The status line, once it differs from the one that the page came with. */
export const status = signal<Status | undefined>(undefined);

/** The requests that are not answered yet, oldest first. */
export const outbox = signal<readonly PendingRequest[]>([]);

/** Why the outbox is stuck: the server's words, or "" with no connection. */
export const stall = signal<string | undefined>(undefined);

/** The other side's latest event, while their stream is connected. */
export const liveVersion = signal<string | undefined>(undefined);

/** Whether the page can be seen. */
export const isVisible = signal(true);

/** Undefined until the player's setting has been read. */
export const isSoundOn = signal<boolean | undefined>(undefined);

/** Whether the other side has the game open, while that is known. */
export const presence = signal<string | undefined>(undefined);

/**
 * What each feature's island has found out. Markup whose `data-if` names one of
 * these is shown.
 */
export const conditions = signal<Record<string, string>>({});

/** Sets a feature's finding, which markup calls `FEATURE-FINDING`. */
export function setCondition(feature: string, finding: string): void {
  conditions.value = {
    ...conditions.peek(),
    [feature]: `${feature}-${finding}`,
  };
}
