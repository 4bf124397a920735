import type { JSX } from "preact";
import { TranslatorContext } from "@/components/ui/mod.ts";
import type { PageProps } from "@/server/http/context.ts";

/**
 * Gives every page the player's language. `_app` cannot, because Fresh renders
 * a page apart from it.
 */
export default function Layout({ Component, state }: PageProps): JSX.Element {
  return (
    <TranslatorContext.Provider value={state.t}>
      {state.banners}
      <Component />
    </TranslatorContext.Provider>
  );
}
