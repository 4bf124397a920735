import { guards } from "../server/http/guards.ts";
import { session } from "../server/identity/cookie.ts";

/** Runs before every route. */
export const handler = [session, guards];
