import type { JSX } from "preact";
import { TranslatorContext } from "@/components/ui/mod.ts";
import KeepFresh from "@/islands/keep_fresh.tsx";
import type { PageProps } from "@/server/http/context.ts";

/**
 * Gives every page its translator. `_app` cannot do that, because Fresh renders
 * the page separately from it.
 */
export default function Layout({ Component, state }: PageProps): JSX.Element {
  return (
    <TranslatorContext.Provider value={state.t}>
      {state.banners}
      <Component />
      {state.freshness && <KeepFresh {...state.freshness} />}
    </TranslatorContext.Provider>
  );
}
