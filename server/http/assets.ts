import { createHash } from "node:crypto";

const FILES = {
  styles: "site.css",
  playStyles: "play.css",
  roomStyles: "room.css",
  voyageStyles: "voyage.css",
  solitaireStyles: "solitaire.css",
  icon: "icon.svg",
  touchIcon: "icon-192.png",
  picture: "social.png",
  manifest: "manifest.json",
} as const;

/** The static files' URLs, each carrying a hash of the file's content. */
export type AssetUrls = Record<keyof typeof FILES, string>;

/** Hashes the static files, so that browsers can keep them for good. */
export async function readAssetUrls(): Promise<AssetUrls> {
  const urls = Object.entries(FILES).map(async ([name, file]) => {
    const path = new URL(`../../static/${file}`, import.meta.url);
    const hash = createHash("sha256").update(await Deno.readFile(path));
    return [name, `/${file}?v=${hash.digest("hex").slice(0, 8)}`];
  });
  return Object.fromEntries(await Promise.all(urls));
}
