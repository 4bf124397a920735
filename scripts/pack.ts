// `deno task pack`: an archive that runs with only Deno and no registry.

import { cpSync, mkdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { create } from "tar";
import config from "@/deno.json" with { type: "json" };
import { buildStandalone } from "@/standalone/build.ts";
import { OUTPUT, ROOT } from "@/standalone/files.ts";

const FOLDERS = [
  "browser",
  "components",
  "docs",
  "engine",
  "examples",
  "features",
  "handlers",
  "islands",
  "messages",
  "routes",
  "scripts",
  "server",
  "standalone",
  "static",
  "CHANGELOG.md",
  "README.md",
  OUTPUT,
];
const RUNTIME_PACKAGES = [
  "@block65/webcrypto-web-push",
  "@noble/hashes",
  "@preact/signals",
  "@resvg/resvg-wasm",
  "cookie",
  "dataloader",
  "glicko2-lite",
  "hono",
  "lru-cache",
  "morphdom",
  "negotiator",
  "preact",
  "preact-render-to-string",
  "unhomoglyph",
  "uqr",
  "valibot",
  "write-excel-file",
];

const archive = Deno.args[0] ?? join(ROOT, "dist", "battleship.tar.gz");
const staging = Deno.makeTempDirSync();
const app = join(staging, "battleship");
const versions: Record<string, string> = {};

await buildStandalone();
for (const folder of FOLDERS) {
  cpSync(join(ROOT, folder), join(app, folder), { recursive: true });
}
for (const name of RUNTIME_PACKAGES) {
  copyPackage(join(ROOT, "node_modules"), name);
}
writeJson("package.json", { private: true, dependencies: versions });
writeJson("deno.json", {
  tasks: {
    start: "deno run -A scripts/packed.ts",
    backup: config.tasks.backup,
    restore: config.tasks.restore,
    status: config.tasks.status,
    remove: config.tasks.remove,
    arena: config.tasks.arena,
  },
  imports: { "@/": config.imports["@/"] },
  nodeModulesDir: "manual",
  lock: false,
  unstable: config.unstable,
  compilerOptions: config.compilerOptions,
});

mkdirSync(join(archive, ".."), { recursive: true });
await create({ file: archive, cwd: staging, gzip: true, portable: true }, [
  "battleship",
]);
rmSync(staging, { recursive: true });
console.log(`Wrote ${archive}`);

/** Deno links each package's dependencies into the folder that holds it. */
function copyPackage(modules: string, name: string): void {
  const source = realpathSync(join(modules, name));
  const manifest: { version: string; dependencies?: object } = JSON.parse(
    readFileSync(join(source, "package.json"), "utf8"),
  );
  versions[name] = manifest.version;
  cpSync(source, join(app, "node_modules", name), {
    recursive: true,
    dereference: true,
  });
  for (const dependency of Object.keys(manifest.dependencies ?? {})) {
    copyPackage(source.slice(0, -name.length), dependency);
  }
}

function writeJson(file: string, value: object): void {
  Deno.writeTextFileSync(
    join(app, file),
    `${JSON.stringify(value, null, 2)}\n`,
  );
}
