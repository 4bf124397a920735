// Runs a supervised server script. Its input closes when the launcher dies,
// even by SIGKILL, and the server must not stay behind holding the port.

import { importFile } from "@/standalone/files.ts";

Deno.stdin.readable.pipeTo(new WritableStream()).finally(() => Deno.exit(1));
await importFile(Deno.args[0]);
