import type { JSX } from "preact";
import { Link } from "../link.tsx";
import { gameUrl, type Screen } from "./screen.ts";

/** The typed shot, the hint and the way to give up. */
export function Controls({ screen }: { screen: Screen }): JSX.Element {
  const { view } = screen;
  return (
    <div id="controls" class="row justify-between">
      <form method="post" action={gameUrl(screen)} class="row" data-swap>
        <StartFields screen={screen} />
        <input type="hidden" name="via" value="typing" />
        <CellInput screen={screen} name="target" label="Cell" />
        <button type="submit" class="button solid">Fire</button>
      </form>
      <div class="row">
        {!view.opponent && !view.daily && (
          <form method="post" action={gameUrl(screen, "/hint")} data-swap>
            <StartFields screen={screen} />
            <button type="submit" name="hint" value="on" class="button">
              Hint
            </button>
          </form>
        )}
        <ResignLink screen={screen} />
      </div>
      {view.assisted && (
        <p class="note w-full">You took a hint, so this game is assisted.</p>
      )}
    </div>
  );
}

/** What a form needs in order to start the game that it belongs to. */
export function StartFields(
  { screen: { view, start } }: { screen: Screen },
): JSX.Element {
  return (
    <span hidden>
      {start && <input type="hidden" name="rules" value={view.rules} />}
      {start && <input type="hidden" name="start" value={start} />}
    </span>
  );
}

interface CellInputProps {
  screen: Screen;
  name: string;
  label: string;
}

/** A labelled field for typing a cell, which keeps text that was refused. */
export function CellInput(
  { screen: { typed, problem, isUpdate }, name, label }: CellInputProps,
): JSX.Element {
  const isRefused = typed !== undefined && problem !== undefined;
  return (
    <label class="row">
      {label}
      <input
        type="text"
        id={name}
        name={name}
        value={typed}
        class="field w-16"
        placeholder="B7"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        autofocus={typed !== undefined && !isUpdate}
        aria-invalid={isRefused ? "true" : undefined}
        aria-describedby={isRefused ? "status" : undefined}
      />
    </label>
  );
}

/** Leads to the page that asks before giving up. */
export function ResignLink({ screen }: { screen: Screen }): JSX.Element | null {
  const { view } = screen;
  if (!view.id) return null;
  const duelWord = view.opponent && view.invite ? "Cancel game" : "Resign";
  return (
    <Link href={gameUrl(screen, "/resign")} class="quiet">
      {view.opponent ? duelWord : "Give up"}
    </Link>
  );
}
