import { guards } from "../server/http/guards.ts";
import { session } from "../server/http/session.ts";

/** Runs before every route. */
export const handler = [session, guards];
