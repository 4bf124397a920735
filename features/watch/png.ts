import { initWasm, Resvg } from "@resvg/resvg-wasm";

let loading: Promise<void> | undefined;

/**
 * An SVG as a PNG. The renderer is large, so it is loaded for the first
 * picture.
 */
export async function svgToPng(svg: string): Promise<Uint8Array> {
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
