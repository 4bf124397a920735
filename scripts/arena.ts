// `deno task arena`: scores a bot.

import { statSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { resolveRules, type RulesId } from "@/engine/rules.ts";
import { Bot } from "@/scripts/arena/bot.ts";
import { BotFault, runContest } from "@/scripts/arena/contest.ts";
import {
  faultText,
  reportJson,
  reportText,
  showProgress,
} from "@/scripts/arena/report.ts";
import { orExit } from "@/server/log.ts";

const USAGE = "deno task arena FILE [--games N] [--rules ID] [--json]";
const USUAL_GAMES = 1000;
const MOST_GAMES = 100_000;

await orExit(async () => {
  const { values, positionals: [name, ...extra] } = parseArgs({
    args: Deno.args,
    allowPositionals: true,
    options: {
      games: { type: "string", default: String(USUAL_GAMES) },
      rules: { type: "string", default: "classic" },
      json: { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!name || extra.length > 0) throw new Error(`use "${USAGE}".`);
  // A task runs in the project's folder, wherever it was typed.
  const file = resolve(Deno.env.get("INIT_CWD") ?? "", name);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`there is no file ${file}.`);
  }
  const games = Number(values.games);
  if (!Number.isInteger(games) || games < 2 || games > MOST_GAMES) {
    throw new Error(
      `--games must be a whole number from 2 to ${MOST_GAMES}, not "${values.games}".`,
    );
  }
  const rules = resolveRules(values.rules as RulesId);
  using bot = await Bot.load(file);
  const contest = await runContest(bot, rules, games, showProgress).catch(
    (error) => {
      if (!(error instanceof BotFault)) throw error;
      console.error(faultText(error));
      bot[Symbol.dispose]();
      Deno.exit(1);
    },
  );
  console.log(
    values.json ? JSON.stringify(reportJson(contest)) : reportText(contest),
  );
}, "Cannot score the bot");
