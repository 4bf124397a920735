// The bundler rewrites syntax for its targets, but adds no missing functions. So
// the bundles are searched for every built-in that MDN says a target lacks.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import compatibility from "@mdn/browser-compat-data" with { type: "json" };
import { OLDEST_BROWSERS } from "@/standalone/build.ts";
import { filesIn, OUTPUT } from "@/standalone/files.ts";
import { ensureBuilt } from "@/tests/support/app.ts";
import { ROOT } from "@/tests/support/server.ts";

const { javascript: { builtins }, api } = compatibility;
// The signals library only defines a method under this name, which does no harm where it is undefined.
const HARMLESS = "Symbol.dispose";

function isMissing({ __compat }) {
  return Object.entries(OLDEST_BROWSERS).some(([browser, oldest]) => {
    const [{ version_added }] = [__compat.support[browser]].flat().filter((
      it,
    ) => !it.flags).slice(-1).concat({});
    return !(parseFloat(String(version_added).replace("≤", "")) <= oldest);
  });
}

/** What the use of each missing built-in looks like in a bundle. */
function missingCalls() {
  const [missing, present] = [new Set(), new Set()];
  for (
    const [owner, members] of Object.entries({
      ...builtins,
      URL: api.URL,
      AbortSignal: api.AbortSignal,
    })
  ) {
    for (const [member, data] of Object.entries(members)) {
      if (!data.__compat || owner === "Temporal") continue;
      const name = member.replace("_static", "");
      const isStatic = name in Object(globalThis[owner]) &&
        !(name in Function.prototype);
      (isMissing(data) ? missing : present).add(
        isStatic ? `${owner}.${name}` : `.${name}(`,
      );
    }
  }
  // A method such as `map` is new on iterators, and old on arrays.
  return [...missing.difference(present.add(HARMLESS))];
}

Deno.test("no bundle calls a function that the oldest browsers lack", async () => {
  await ensureBuilt();
  const missing = missingCalls();
  assert.ok(missing.includes("Map.groupBy") && missing.includes(".toSorted("));
  const found = filesIn(`${OUTPUT}/js`).flatMap((file) => {
    const bundle = readFileSync(join(ROOT, OUTPUT, "js", file), "utf8");
    return missing.filter((it) => bundle.includes(it)).map((it) =>
      `${file}: ${it}`
    );
  });
  assert.deepEqual(found, []);
});
