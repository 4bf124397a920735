import type { Feature } from "@/server/feature.ts";

export { oddsUrl } from "@/features/odds/position.ts";

/** The odds of any position. It is one page, which stores nothing. */
export const anyOdds: Feature = {};
