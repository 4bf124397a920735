import { defineJob } from "@/server/workers/job.ts";

/** Converts an SVG to a PNG, in a worker. */
export const pictureJob = defineJob({
  module: import.meta.url,
  queue: "slow",
  work: draw,
  kept: 50,
});

async function draw(svg: string): Promise<Uint8Array> {
  return (await import("./png.ts")).svgToPng(svg);
}
