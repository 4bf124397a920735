/** Where the compiled stylesheet is written, within the project. */
export const STYLESHEET = "static/site.css";

export async function buildStyles(): Promise<void> {
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      "@tailwindcss/cli",
      "-i",
      "styles/site.css",
      "-o",
      STYLESHEET,
      "--minify",
    ],
    cwd: new URL("..", import.meta.url),
    env: { NO_COLOR: "1" },
  }).output();
  if (!success) {
    throw new Error(`Tailwind failed: ${new TextDecoder().decode(stderr)}`);
  }
}
