import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { enhance, mergeFragment } from "../browser/fragment.ts";
import { listen } from "../browser/listen.ts";
import { timeout } from "../browser/timeout.ts";

interface ReviewStepperProps {
  text: string;
  step: number;
  last: number;
  words: Record<"previous" | "next" | "steps" | "keys" | "failed", string>;
}

const TIMEOUT_MS = 5000;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A review's current shot. Its links work alone; arrow keys do the same. */
export default function ReviewStepper(props: ReviewStepperProps): JSX.Element {
  const { words } = props;
  const step = useSignal(props.step);
  const drawn = useSignal(props.step);
  const text = useSignal(props.text);
  const loading = useSignal(false);
  const stepAt = (offset: number): number =>
    Math.max(1, Math.min(props.last, step.value + offset));

  /** One request at a time: a held key skips to wherever it has got to. */
  async function go(offset: number): Promise<void> {
    step.value = stepAt(offset);
    if (loading.value) return;
    loading.value = true;
    try {
      while (drawn.value !== step.value) {
        const wanted = step.value;
        text.value = await draw(wanted);
        drawn.value = wanted;
      }
    } catch {
      step.value = drawn.value;
      text.value = words.failed;
    }
    loading.value = false;
  }

  useEffect(() => {
    enhance(document);
    return listen({
      keydown(event): void {
        const offset = KEY_STEPS[event.key];
        if (!offset || event.altKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        document.getElementById("step")!.scrollIntoView({ block: "nearest" });
        go(offset);
      },
    });
  }, []);

  const link = (offset: number, name: string): JSX.Element => (
    <a
      href={`?shot=${stepAt(offset)}#step`}
      class="button"
      aria-disabled={stepAt(offset) === step.value ? "true" : undefined}
      onClick={(event) => {
        event.preventDefault();
        go(offset);
      }}
    >
      {name}
    </a>
  );
  return (
    <div class="grid gap-3">
      <p id="status" role="status" class="min-h-24 max-w-2xl sm:min-h-12">
        <span key={text.value}>{text.value}</span>
      </p>
      <nav class="flex flex-wrap items-center gap-2" aria-label={words.steps}>
        {link(-1, words.previous)}
        {link(1, words.next)}
        <span class="text-sm text-faint" data-if="script" hidden>
          {words.keys}
        </span>
      </nav>
    </div>
  );
}

/** Merges in the server's drawing of a step, and gives the words for it. */
async function draw(step: number): Promise<string> {
  const url = `?shot=${step}`;
  const html = await (await fetch(url, { signal: timeout(TIMEOUT_MS) })).text();
  const page = new DOMParser().parseFromString(html, "text/html");
  mergeFragment(page.getElementById("position")!.outerHTML);
  document.title = page.title;
  history.replaceState(null, "", `${url}#step`);
  return page.getElementById("status")!.textContent;
}
