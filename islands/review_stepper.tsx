import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { makeOneTabStop, steerFromBoard } from "@/browser/board_keys.ts";
import { enhance, mergeParts } from "@/browser/fragment.ts";
import { listen } from "@/browser/listen.ts";
import { StatusLine } from "@/browser/status_line.tsx";
import { timeout } from "@/browser/timeout.ts";
import type { Status } from "@/browser/update.ts";

interface ReviewStepperProps {
  status: Status;
  /** The number of the game's last shot. */
  last: number;
  failed: string;
}

const TIMEOUT_MS = 5000;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * A review's status line. The review works without script; this island follows
 * its links without a reload, and adds the slider and the arrow keys.
 */
export default function ReviewStepper(props: ReviewStepperProps): JSX.Element {
  const line = useSignal(props.status);

  useEffect(() => {
    let wanted = new URL(location.href);
    let isLoading = false;

    /**
     * Loads one step at a time. If a key is held down, steps in between are
     * skipped.
     */
    async function go(event: Event, url: URL): Promise<void> {
      event.preventDefault();
      wanted = url;
      if (isLoading) return;
      isLoading = true;
      try {
        let drawn: URL | undefined;
        while (drawn !== wanted) {
          drawn = wanted;
          line.value = await draw(drawn);
        }
      } catch {
        wanted = new URL(location.href);
        line.value = { detail: props.failed };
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
      input(event): void {
        const slider = event.target as HTMLInputElement;
        if (slider.id === "scrub") {
          go(event, atStep(wanted, Number(slider.value)));
        }
      },
      focusin: () => makeOneTabStop(document),
      keydown(event): void {
        steerFromBoard(event);
        const offset = KEY_STEPS[event.key];
        if (
          !offset || event.defaultPrevented || event.altKey || event.metaKey ||
          event.shiftKey || (event.target as Element).id === "scrub"
        ) return;
        const step = Number(wanted.searchParams.get("shot")) + offset;
        go(event, atStep(wanted, Math.max(1, Math.min(props.last, step))));
      },
    });
  }, []);

  return <StatusLine {...line.value} drawing={line.value} />;
}

/** The same review at a shot, or with 0 at the whole game. */
function atStep(from: URL, step: number): URL {
  const url = new URL("#step", from);
  url.searchParams.delete("try");
  if (step) url.searchParams.set("shot", String(step));
  else url.searchParams.delete("shot");
  return url;
}

/** Fetches the review at this address, merges it in, and returns its status. */
async function draw(url: URL): Promise<Status> {
  const html = await (await fetch(url, { signal: timeout(TIMEOUT_MS) })).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  const position = page.getElementById("position")!;
  // DOMParser treats <noscript> as ordinary content, so empty it.
  position.querySelector("noscript")?.replaceChildren();
  mergeParts([[position.id, position.outerHTML]]);
  document.title = page.title;
  history.replaceState(null, "", url);
  const anchor = document.getElementById(url.hash.slice(1));
  if (
    anchor && (anchor.getBoundingClientRect().top < 0 || url.hash !== "#step")
  ) anchor.scrollIntoView();
  // The retry link may be far below the board, so move focus to the board.
  if (url.searchParams.get("try") === "") {
    makeOneTabStop(document)?.focus({ preventScroll: true });
  }
  return JSON.parse(page.getElementById("step")!.dataset.status!);
}
