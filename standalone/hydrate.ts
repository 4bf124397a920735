import { type ComponentType, h, hydrate } from "preact";

/** Runs in the browser: hydrates every instance of an island on the page. */
export function hydrateIsland(name: string, Island: ComponentType): void {
  const selector = `[data-island="${name}"]`;
  for (const host of document.querySelectorAll<HTMLElement>(selector)) {
    hydrate(h(Island, JSON.parse(host.dataset.props!)), host);
  }
}
