/** Compiles the styles with Tailwind into static/styles.css. */
export async function buildStyles(): Promise<void> {
  const files = ["-i", "styles/main.css", "-o", "static/styles.css"];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "@tailwindcss/cli", ...files, "--minify"],
    cwd: new URL("..", import.meta.url),
    env: { NO_COLOR: "1" },
  }).output();
  if (success) return;
  throw new Error(`Tailwind failed: ${new TextDecoder().decode(stderr)}`);
}
