/**
 * Makes a node on the page match one that the server drew. It changes nodes in
 * place, so that focus and typed text stay. `data-same` means "leave it".
 */
export function morph(shown: ChildNode, drawn: ChildNode): void {
  if (!(drawn instanceof Element && shown instanceof Element)) {
    if (!shown.isEqualNode(drawn)) shown.replaceWith(drawn);
    return;
  }
  if (drawn.hasAttribute("data-same")) return;
  if (shown.tagName !== drawn.tagName || shown.id !== drawn.id) {
    return shown.replaceWith(drawn);
  }
  for (const name of shown.getAttributeNames()) {
    if (!drawn.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of drawn.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const old = [...shown.childNodes];
  for (const child of [...drawn.childNodes]) {
    const twin = old.shift();
    if (twin) morph(twin, child);
    else shown.append(child);
  }
  for (const extra of old) extra.remove();
}
