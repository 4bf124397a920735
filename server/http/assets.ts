import { createHash } from "node:crypto";

const FILES = {
  siteStyles: "site.css",
  gameStyles: "game.css",
  puzzleStyles: "puzzles.css",
  icon: "icon.svg",
  touchIcon: "icon-192.png",
  picture: "social.png",
  manifest: "manifest.json",
} as const;

/** The static files' URLs, each carrying a hash of the file's content. */
export type AssetUrls = Record<keyof typeof FILES, string>;

/** Hashes the static files, so that browsers can keep them for good. */
export async function readAssetUrls(): Promise<AssetUrls> {
  const urlOf = async (file: string): Promise<string> => {
    const path = new URL(`../../static/${file}`, import.meta.url);
    const hash = createHash("sha256").update(await Deno.readFile(path));
    return `/${file}?v=${hash.digest("hex").slice(0, 8)}`;
  };
  return {
    siteStyles: await urlOf(FILES.siteStyles),
    gameStyles: await urlOf(FILES.gameStyles),
    puzzleStyles: await urlOf(FILES.puzzleStyles),
    icon: await urlOf(FILES.icon),
    touchIcon: await urlOf(FILES.touchIcon),
    picture: await urlOf(FILES.picture),
    manifest: await urlOf(FILES.manifest),
  };
}
