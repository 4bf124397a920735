/**
 * Puts a call into the tab's title and icon, and gives the function that takes
 * it out.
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
