import type { Fetch } from "@/server/http/context.ts";
import type { Services } from "@/server/services.ts";

/** Serves the app and prints its address, or throws with the reason. */
export function listen(services: Services, fetch: Fetch, name: string): void {
  const { bind, port } = services.settings;
  try {
    Deno.serve({
      hostname: bind,
      port,
      onListen: ({ port }) => {
        const everywhere = bind === "0.0.0.0" || bind === "::";
        const host = bind.includes(":") ? `[${bind}]` : bind;
        const url = `http://${everywhere ? "localhost" : host}:${port}/`;
        console.log(`Battleship is at ${url} (${name})`);
      },
    }, fetch);
  } catch (error) {
    throw new Error(
      error instanceof Deno.errors.AddrInUse
        ? `port ${port} is already in use; set PORT to another.`
        : `BATTLESHIP_BIND "${bind}" with PORT ${port} cannot be used (${error})`,
    );
  }
}
