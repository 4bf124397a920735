import assert from "node:assert/strict";
import { ROOT, useServer } from "@/tests/support/server.ts";

const site = useServer();

Deno.test("the example program sinks a whole fleet", async () => {
  const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "--allow-net", "examples/play.ts", site.url],
    cwd: ROOT,
  }).output();
  assert.ok(success, new TextDecoder().decode(stderr));
  const lines = new TextDecoder().decode(stdout).trim().split("\n");
  assert.equal(lines.pop(), `won in ${lines.length} shots`);
  assert.equal(lines.filter((line) => line.endsWith(" sunk")).length, 5);
});
