// `deno task start` in the packed archive, where everything is built already.

import { superviseServer } from "@/scripts/supervise.ts";
import { orExit } from "@/server/log.ts";

await orExit(() => superviseServer("standalone/serve.ts"));
