import * as v from "valibot";
import { DAY, GAME_DAYS } from "@/server/days.ts";
import { defineFormat } from "@/server/store/format.ts";
import { definePointerTable, defineTable } from "@/server/store/table.ts";

/** By game: each side's aim, or null if it has none. */
export const aimTable = defineTable(
  "aim *",
  GAME_DAYS * DAY,
  defineFormat(1, { aims: v.array(v.nullable(v.number())) }),
);

/** Each side's aim in one game. */
export type Aims = (number | null)[];

/** By game: present from its last commit until it has been judged. */
export const unjudgedTable = definePointerTable("unjudged *");
