import { readdirSync } from "node:fs";
import { join, relative } from "node:path";

/** The project's folder. */
export const ROOT = join(import.meta.dirname!, "..");

/** Where the bundled islands are written, within the project. */
export const OUTPUT = "_standalone";

/** Every file below a folder of the project, as sorted paths within it. */
export function filesIn(folder: string): string[] {
  const base = join(ROOT, folder);
  return readdirSync(base, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(base, join(entry.parentPath, entry.name)))
    .map((path) => path.replaceAll("\\", "/"))
    .sort();
}

export function importFile<Module>(path: string): Promise<Module> {
  return import(new URL(`../${path}`, import.meta.url).href);
}
