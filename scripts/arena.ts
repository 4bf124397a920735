// `deno task arena`: scores bots.

import { parseArgs } from "node:util";
import { resolveRules, type RulesId } from "@/engine/rules.ts";
import {
  type Bot,
  loadBot,
  programBot,
  startProgram,
} from "@/scripts/arena/bot.ts";
import { BotFault, runContest } from "@/scripts/arena/contest.ts";
import { faultText, showProgress } from "@/scripts/arena/drawing.ts";
import { reportJson, reportText } from "@/scripts/arena/report.ts";
import { orExit } from "@/server/log.ts";

const USAGE =
  "deno task arena FILE… [--run COMMAND [--hide COMMAND]]… [--games N] [--rules ID] [--json]";
const WARNING =
  "A FILE runs with no permissions. A COMMAND runs with your own, so run only programs that you trust.";
const USUAL_GAMES = 1000;
const MOST_GAMES = 100_000;

// A task runs in the project's folder, wherever it was typed.
const FOLDER = Deno.env.get("INIT_CWD") ?? Deno.cwd();

await orExit(async () => {
  const { values, positionals: files, tokens } = parseArgs({
    args: Deno.args,
    allowPositionals: true,
    tokens: true,
    options: {
      run: { type: "string", multiple: true },
      hide: { type: "string", multiple: true },
      games: { type: "string", default: String(USUAL_GAMES) },
      rules: { type: "string", default: "classic" },
      json: { type: "boolean" },
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(`${USAGE}\n${WARNING}`);
  if (files.length === 0 && !values.run) throw new Error(`use "${USAGE}".`);
  const games = Number(values.games);
  if (!Number.isInteger(games) || games < 2 || games > MOST_GAMES) {
    throw new Error(
      `--games must be a whole number from 2 to ${MOST_GAMES}, not "${values.games}".`,
    );
  }
  const rules = resolveRules(values.rules as RulesId);

  const bots: Bot[] = [];
  for (const name of files) bots.push(await loadBot(name, FOLDER));
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (token.name === "run") bots.push(programBot(token.value!, FOLDER));
    if (token.name !== "hide") continue;
    if (bots.length === files.length) {
      throw new Error("--hide must follow the --run that it belongs to.");
    }
    bots.at(-1)!.hide = startProgram(token.value!, FOLDER);
  }
  if (values.run) console.error(WARNING);

  const contest = await runContest(bots, rules, games, showProgress).catch(
    (error) => {
      if (!(error instanceof BotFault)) throw error;
      console.error(faultText(error));
      Deno.exit(1);
    },
  );
  console.log(
    values.json ? JSON.stringify(reportJson(contest)) : reportText(contest),
  );
}, "Cannot score the bot");

// The bots' processes would keep this one alive. They are ended as it exits.
Deno.exit(0);
