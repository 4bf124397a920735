/** Every reason for which a request is refused, and the status that it gets. */
const STATUSES = {
  // The request itself is not acceptable.
  malformed_request: 400,
  cross_site: 403,
  method_not_allowed: 405,
  body_too_large: 413,
  unsupported_body: 415,
  rate_limited: 429,
  // There is no such thing, or it is not this visitor's.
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
  no_hints: 409,
  fleet_fixed: 409,
  illegal_placement: 409,
  own_invitation: 409,
  seat_taken: 409,
  no_rematch: 409,
  cookie_needed: 409,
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

/** An expected "no", with a message that is safe to show to the visitor. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(
    code: RefusalCode,
    message: string,
    headers: Record<string, string> = {},
  ) {
    super(message);
    this.code = code;
    this.status = STATUSES[code];
    this.headers = this.status === 503
      ? { "retry-after": "2", ...headers }
      : headers;
  }

  /** The refusal as programs get it. */
  toResponse(): Response {
    const { code, message, status, headers } = this;
    return Response.json({ error: { code, message } }, { status, headers });
  }
}

/** The refusal that a piece of work ends in, if its code is one of these. */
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
