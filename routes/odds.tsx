import * as v from "valibot";
import { NO_SHOTS, type PageState } from "@/browser/update.ts";
import { ShipDrawings } from "@/components/board/ship_drawings.tsx";
import { LivePage } from "@/components/live_page.tsx";
import { findCell } from "@/engine/cell.ts";
import { CUSTOM } from "@/engine/custom_rules.ts";
import { RULES } from "@/engine/rules.ts";
import { positionJob } from "@/features/coach/jobs.ts";
import {
  OddsFragment,
  type OddsScreen,
  oddsStatus,
} from "@/features/coach/odds_page.tsx";
import {
  afterTap,
  type Position,
  positionUrl,
  readPosition,
  shotsOf,
  TOOLS,
  wrecksThrough,
} from "@/features/coach/odds_position.ts";
import { readRules } from "@/handlers/read_rules.ts";
import { showLive } from "@/handlers/show_live.tsx";
import { toLatin } from "@/handlers/typed_cells.ts";
import { wantsJson, wantsUpdate } from "@/server/http/accept.ts";
import {
  methods,
  releaseOf,
  type RouteContext,
  seeOther,
} from "@/server/http/context.ts";
import {
  choice,
  collectFields,
  firstText,
  readFields,
  readQuery,
  text,
} from "@/server/http/fields.ts";
import { readFormError, withFormError } from "@/server/http/form_error.ts";
import { Refusal } from "@/server/refusal.ts";

const TapFields = v.object({ tool: choice(TOOLS), cell: text, before: text });

/** GET shows the odds of the position in its address. POST adds one mark, and leads to the new address. */
export const handler = methods({
  GET(ctx) {
    const { tool = "miss", cell, before } = readQuery(TapFields, ctx.url);
    const { position, refusal } = positionAt(ctx);
    const problem = refusal?.translate(ctx.state.t) ??
      readFormError(ctx)?.problem;
    const undoUrl = before && `/odds?${before}&tool=${tool}`;
    return showOdds(ctx, { position, tool, tapped: cell, undoUrl }, problem);
  },

  POST(ctx) {
    const { tool = "miss", cell = "" } = readFields(TapFields, ctx.state.form);
    let { position } = positionAt(ctx);
    const undoUrl = positionUrl(position);
    let problem: string | undefined;
    try {
      if (!findCell(cell, position.rules.size)) {
        throw new Refusal({
          reason: "invalid_cell.mark",
          mark: cell.slice(0, 12),
        });
      }
      position = afterTap(position, tool, cell);
    } catch (error) {
      if (!(error instanceof Refusal) || wantsJson(ctx.req)) throw error;
      problem = error.translate(ctx.state.t);
    }
    if (wantsJson(ctx.req) || wantsUpdate(ctx.req)) {
      return showOdds(ctx, {
        position,
        tool,
        tapped: cell,
        undoUrl: problem ? undefined : `${undoUrl}&tool=${tool}`,
      }, problem);
    }
    const path = `${positionUrl(position)}&${new URLSearchParams({
      tool,
      cell,
      ...!problem && { before: undoUrl.split("?")[1] },
    })}`;
    return seeOther(
      problem ? withFormError(ctx, path, { problem, typed: "" }) : path,
    );
  },
});

/** A program is refused at the first bad mark, while a page keeps the good ones. */
function positionAt(
  { req, url, state }: RouteContext,
): { position: Position; refusal?: Refusal } {
  const fields = collectFields(url.searchParams);
  let rules = RULES.classic;
  let refusal: Refusal | undefined;
  try {
    rules = readRules(state, fields) ?? rules;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refusal = error;
  }
  // A mark does not say which ship was hit, even under rules that would.
  const read = readPosition(
    { ...rules, hitsNameShip: false },
    fields,
    (wreck) =>
      toLatin(
        wreck,
        firstText(fields, "rows") ?? state.t("board.rows"),
        "rows" in fields,
      ),
  );
  refusal ??= read.refusal;
  if (refusal && wantsJson(req)) throw refusal;
  return { position: read.position, refusal };
}

async function showOdds(
  ctx: RouteContext,
  asked: Pick<OddsScreen, "position" | "tool" | "tapped" | "undoUrl">,
  problem?: string,
): Promise<Response> {
  const { position, tool, tapped = "" } = asked;
  const { state, state: { t }, url } = ctx;
  const odds = await state.services.workers.run(
    state,
    positionJob,
    position.rules,
    shotsOf(position),
  );
  if (wantsJson(ctx.req)) return Response.json(odds);
  Object.assign(state, {
    title: t("odds.title"),
    description: t("odds.description"),
    fillsScreen: true,
  });
  const areRulesRefused = problem && position.rules.id !== CUSTOM;
  const wrecks = tool === "sunk" && !problem
    ? wrecksThrough(position, tapped)
    : [];
  const screen: OddsScreen = {
    ...asked,
    tapped: wantsUpdate(ctx.req) ? undefined : tapped,
    wrecks,
    odds,
    isFormOpen: !!problem,
    typedRules: areRulesRefused
      ? Object.fromEntries(url.searchParams)
      : undefined,
  };
  const pageState: PageState = {
    ...NO_SHOTS,
    release: releaseOf(state),
    url: positionUrl(position) +
      (wrecks.length > 0 ? `&tool=sunk&cell=${tapped}` : ""),
    status: problem
      ? { detail: problem, tone: "refused" }
      : oddsStatus(t, screen),
  };
  const fragment = <OddsFragment screen={screen} />;
  const page = (
    <LivePage heading={t("odds.title")} pageState={pageState}>
      {fragment}
      <ShipDrawings rules={[position.rules]} />
    </LivePage>
  );
  return showLive(ctx, { pageState, fragment, page });
}
