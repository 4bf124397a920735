import { english } from "@/messages/languages.ts";
import type { Translator } from "@/messages/translator.ts";
import type { MessageKey, Params } from "@/messages/types.ts";
import { logError } from "@/server/log.ts";

/** Every code with which a request is refused, and the status that it gets. */
const STATUSES = {
  // The request itself is not acceptable.
  malformed_request: 400,
  cross_site: 403,
  method_not_allowed: 405,
  request_timeout: 408,
  body_too_large: 413,
  address_too_long: 414,
  unsupported_body: 415,
  rate_limited: 429,
  // There is no such thing, or it is not this player's.
  not_found: 404,
  // The input cannot be read.
  invalid_cell: 422,
  invalid_field: 422,
  // The move is not allowed now.
  already_fired: 409,
  known_empty: 409,
  game_over: 409,
  game_not_over: 409,
  not_started: 409,
  not_your_turn: 409,
  not_charged: 409,
  no_hints: 409,
  fleet_fixed: 409,
  illegal_placement: 409,
  own_invitation: 409,
  seat_taken: 409,
  no_rematch: 409,
  cookie_needed: 409,
  game_changed: 409,
  already_played: 409,
  too_many_games: 409,
  too_many_devices: 409,
  too_soon: 409,
  no_challenge: 409,
  // What is stored cannot be used, and is left as it is.
  damaged_record: 409,
  newer_record: 409,
  // The fault is ours.
  internal_error: 500,
  store_unavailable: 503,
  busy: 503,
} as const;

/** The `error.code` of a refusal. */
export type RefusalCode = keyof typeof STATUSES;

type ReasonOf<Key> = Key extends `refused.${infer Reason extends
  | RefusalCode
  | `${RefusalCode}.${string}`}` ? Reason
  : never;
type Reason = ReasonOf<MessageKey>;

/**
 * A refusal's reason ("code" or "code.detail") with its message's parameters.
 */
export type RefusalDetails = {
  [Each in Reason]: { reason: Each } & Params<`refused.${Each}`>;
}[Reason];

/**
 * An expected error, such as an illegal move. Its `message` is safe to show.
 */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly #details: RefusalDetails;

  constructor(details: RefusalDetails, headers: Record<string, string> = {}) {
    super();
    this.#details = details;
    this.message = this.translate(english);
    this.code = details.reason.split(".")[0] as RefusalCode;
    this.status = STATUSES[this.code];
    this.headers = this.status === 503
      ? { "retry-after": "2", ...headers }
      : headers;
  }

  get reason(): RefusalDetails["reason"] {
    return this.#details.reason;
  }

  /** Whether it is about the move, so that the game can be shown beside it. */
  get isAboutTheMove(): boolean {
    return this.status === 409 || this.status === 422;
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return this.status >= 500 || this.status === 429 || this.status === 408;
  }

  /** The refusal's message in a player's language. */
  translate(t: Translator): string {
    return t.fill(`refused.${this.#details.reason}`, this.#details);
  }

  /** The refusal as JSON. */
  toResponse(t: Translator = english): Response {
    const { code, status, headers } = this;
    const error = { code, message: this.translate(t) };
    return Response.json({ error }, { status, headers });
  }
}

/**
 * Awaits some work, and returns rather than throws a refusal with these codes.
 */
export async function orRefusal<Result>(
  work: Promise<Result>,
  codes: readonly RefusalCode[],
): Promise<Result | Refusal> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal && codes.includes(error.code)) return error;
    throw error;
  }
}

/** Lets work run without waiting for it, and logs any unexpected error. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error) =>
    error instanceof Refusal || logError("background", error)
  );
}
