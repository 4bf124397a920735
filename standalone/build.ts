import { rmSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { filesIn, OUTPUT, ROOT } from "@/standalone/files.ts";
import { buildStyles } from "@/styles/build.ts";

/** The oldest browsers in which the scripts run. The stylesheet needs `:has()` too, which the README allows for. */
export const OLDEST_BROWSERS = { chrome: 99, firefox: 99, safari: 15.4 };

/** Compiles the styles, and bundles each island with the code to hydrate it. */
export async function buildStandalone(): Promise<void> {
  rmSync(join(ROOT, OUTPUT), { recursive: true, force: true });
  await buildStyles();
  await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: filesIn("islands").map((file) => ({
      in: `island:${file}`,
      out: file.replace(/\.tsx$/, ""),
    })),
    alias: { "@": ROOT },
    entryNames: "[name]-[hash]",
    outdir: join(OUTPUT, "js"),
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: Object.entries(OLDEST_BROWSERS).map((it) => it.join("")),
    jsx: "automatic",
    jsxImportSource: "preact",
    plugins: [{ name: "islands", setup: provideEntries }],
  });
  await esbuild.stop();
}

function provideEntries(build: esbuild.PluginBuild): void {
  build.onResolve({ filter: /^island:/ }, ({ path }) => ({
    path: path.slice("island:".length),
    namespace: "island",
  }));
  build.onLoad({ filter: /./, namespace: "island" }, ({ path }) => ({
    resolveDir: ROOT,
    contents: `import Island from "./islands/${path}";
      import { hydrateIsland } from "./standalone/hydrate.ts";
      hydrateIsland("${path}", Island);`,
  }));
}

if (import.meta.main) await buildStandalone();
