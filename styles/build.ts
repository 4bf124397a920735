/**
 * Each is compiled from `styles/` into `static/`. Every page loads the first.
 * The others are apart, so that a board arrives sooner.
 */
export const STYLESHEETS = [
  "site.css",
  "play.css",
  "room.css",
  "voyage.css",
  "solitaire.css",
];

export async function buildStyles(): Promise<void> {
  await Promise.all(STYLESHEETS.map(compile));
}

async function compile(file: string): Promise<void> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      "@tailwindcss/cli",
      "-i",
      `styles/${file}`,
      "-o",
      `static/${file}`,
      "--minify",
    ],
    cwd: new URL("..", import.meta.url),
    env: { NO_COLOR: "1" },
  }).output();
  if (!success) {
    throw new Error(`Tailwind failed: ${new TextDecoder().decode(stderr)}`);
  }
}
