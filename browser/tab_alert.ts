/**
 * Shows an alert in the tab's title and icon. Returns the function to undo it.
 */
export function showTabAlert(call: string): () => void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const [usual, mark] = [icon.href, `● ${call} · `];
  icon.href = "/icon-call.svg";
  document.title = mark + document.title;
  return () => {
    icon.href = usual;
    document.title = document.title.replace(mark, "");
  };
}
