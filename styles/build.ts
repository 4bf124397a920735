/** Each is compiled from `styles/NAME.css` into `static/NAME.css`. */
export const STYLESHEETS = ["game", "puzzles", "site"];

/** Compiles the styles with Tailwind. */
export async function buildStyles(): Promise<void> {
  await Promise.all(STYLESHEETS.map(compile));
}

async function compile(name: string): Promise<void> {
  const files = ["-i", `styles/${name}.css`, "-o", `static/${name}.css`];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "@tailwindcss/cli", ...files, "--minify"],
    cwd: new URL("..", import.meta.url),
    env: { NO_COLOR: "1" },
  }).output();
  if (success) return;
  throw new Error(`Tailwind failed: ${new TextDecoder().decode(stderr)}`);
}
