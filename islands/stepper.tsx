import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";

interface StepperProps {
  text: string;
  step: number;
  last: number;
}

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A review's current shot. Its links work alone; arrow keys do the same. */
export default function Stepper(props: StepperProps): JSX.Element {
  const step = useSignal(props.step);
  const text = useSignal(props.text);
  const loading = useSignal(false);
  const stepAt = (offset: number): number =>
    Math.max(1, Math.min(props.last, step.value + offset));

  /** One request at a time: a held key skips to wherever it has got to. */
  async function go(offset: number): Promise<void> {
    step.value = stepAt(offset);
    if (loading.value) return;
    loading.value = true;
    for (let shown = 0; shown !== step.value;) {
      shown = step.value;
      text.value = await show(shown);
    }
    loading.value = false;
  }

  useEffect(() => {
    addEventListener("keydown", (event) => {
      const offset = KEY_STEPS[event.key];
      if (!offset || event.altKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      document.getElementById("step")!.scrollIntoView({ block: "nearest" });
      go(offset);
    });
    document.documentElement.classList.add("helmed");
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
    <div class="stack">
      <p id="status" role="status" class="min-h-24 max-w-2xl sm:min-h-12">
        {text.value}
      </p>
      <nav class="row" aria-label="Shots">
        {link(-1, "Previous shot")}
        {link(1, "Next shot")}
        <span class="note gestures">or the arrow keys</span>
      </nav>
    </div>
  );
}

/** Swaps in the server's drawing of a step, and gives the words for it. */
async function show(step: number): Promise<string> {
  try {
    const url = `?shot=${step}`;
    const html = await (await fetch(url)).text();
    const page = new DOMParser().parseFromString(html, "text/html");
    const position = page.getElementById("position");
    if (position) {
      document.getElementById("position")!.replaceWith(position);
      document.title = page.title;
      history.replaceState(null, "", `${url}#step`);
    }
    return page.getElementById("status")!.textContent;
  } catch {
    return `Shot ${step} could not be loaded. Check your connection.`;
  }
}
