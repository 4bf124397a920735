import { type ComponentType, h, hydrate } from "preact";

/**
 * In the browser: brings to life each place where the server drew an island.
 */
export function hydrateIsland(name: string, Island: ComponentType): void {
  const selector = `[data-island="${name}"]`;
  for (const host of document.querySelectorAll<HTMLElement>(selector)) {
    hydrate(h(Island, JSON.parse(host.dataset.props!)), host);
  }
}
