// `deno task start` in the packed archive, where everything is built already.
import { orExit } from "../server/log.ts";
import { superviseServer } from "./supervise.ts";

await orExit(() => superviseServer("standalone/serve.ts"));
