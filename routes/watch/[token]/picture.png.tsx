import { renderToString } from "preact-render-to-string";
import { pictureJob } from "@/features/sharing/picture_job.ts";
import { BoardPicture } from "@/features/sharing/picture.tsx";
import { watch } from "@/features/sharing/watch.ts";
import { methods } from "@/server/http/context.ts";

/** The picture that chat apps show for a shared game. */
export const handler = methods({
  async GET({ state, state: { services }, params }) {
    const { view } = await watch(services, params.token);
    const png = await services.workers.run(
      state,
      pictureJob,
      renderToString(<BoardPicture view={view} />),
    );
    return new Response(png as BodyInit, {
      headers: { "content-type": "image/png" },
    });
  },
});
