import { defineJob } from "@/server/workers/job.ts";

/** Converts an SVG to a PNG, in a worker. */
export const pictureJob = defineJob({
  module: import.meta.url,
  queue: "slow",
  work: svgToPng,
  kept: 50,
});

let loading: Promise<void> | undefined;

/**
 * An SVG as a PNG. The renderer is large, so it is loaded for the first
 * picture.
 */
async function svgToPng(svg: string): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  loading ??= initWasm(
    Deno.readFile(
      new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm")),
    ),
  );
  await loading;
  const renderer = new Resvg(svg);
  const picture = renderer.render();
  const png = picture.asPng();
  picture.free();
  renderer.free();
  return png;
}
