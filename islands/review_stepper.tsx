import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { makeOneTabStop, steerFromBoard } from "../browser/board_keys.ts";
import { enhance, mergeFragment } from "../browser/fragment.ts";
import { listen } from "../browser/listen.ts";
import { timeout } from "../browser/timeout.ts";

interface ReviewStepperProps {
  text: string;
  /** The number of the game's last shot. */
  last: number;
  failed: string;
}

const TIMEOUT_MS = 5000;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * What a review says where it is open. The review's links and its form work
 * alone; this follows them without a page load, and adds the arrow keys.
 */
export default function ReviewStepper(props: ReviewStepperProps): JSX.Element {
  const text = useSignal(props.text);

  useEffect(() => {
    let wanted = new URL(location.href);
    let isLoading = false;

    /** One request at a time: a held key skips to wherever it has got to. */
    async function go(event: Event, url: URL): Promise<void> {
      event.preventDefault();
      wanted = url;
      if (isLoading) return;
      isLoading = true;
      try {
        let drawn: URL | undefined;
        while (drawn !== wanted) {
          drawn = wanted;
          text.value = await draw(drawn);
        }
      } catch {
        wanted = new URL(location.href);
        text.value = props.failed;
      }
      isLoading = false;
    }

    enhance(document);
    return listen({
      click(event): void {
        const link = (event.target as Element).closest<HTMLAnchorElement>(
          'a[href^="?"]',
        );
        if (link && !event.ctrlKey && !event.metaKey) {
          go(event, new URL(link.href));
        }
      },
      submit(event): void {
        if (!(event.target as Element).matches("#retry")) return;
        const url = new URL(location.href);
        url.searchParams.set(
          "try",
          (event.submitter as HTMLButtonElement).value,
        );
        go(event, url);
      },
      focusin: () => makeOneTabStop(document),
      keydown(event): void {
        steerFromBoard(event);
        const offset = KEY_STEPS[event.key];
        if (
          !offset || event.defaultPrevented || event.altKey || event.metaKey ||
          event.shiftKey
        ) return;
        const url = new URL("#step", wanted);
        const step = Number(url.searchParams.get("shot")) + offset;
        url.searchParams.set(
          "shot",
          String(Math.max(1, Math.min(props.last, step))),
        );
        url.searchParams.delete("try");
        go(event, url);
      },
    });
  }, []);

  return (
    <p
      id="status"
      role="status"
      tabindex={-1}
      class="min-h-20 text-sm wide:min-h-11"
    >
      <span key={text.value}>{text.value}</span>
    </p>
  );
}

/** Merges in the server's drawing of a place, and gives the words for it. */
async function draw(url: URL): Promise<string> {
  const html = await (await fetch(url, { signal: timeout(TIMEOUT_MS) })).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  mergeFragment(page.getElementById("position")!.outerHTML);
  document.title = page.title;
  history.replaceState(null, "", url);
  const anchor = document.getElementById(url.hash.slice(1));
  if (
    anchor && (anchor.getBoundingClientRect().top < 0 || url.hash !== "#step")
  ) anchor.scrollIntoView();
  // The link that was followed may be far below the board that it asks about.
  if (url.searchParams.get("try") === "") {
    makeOneTabStop(document)?.focus({ preventScroll: true });
  }
  return page.getElementById("status")!.textContent;
}
