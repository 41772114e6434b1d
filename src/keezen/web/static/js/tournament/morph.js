// Makes a part of the page equal to new HTML from our server, without disturbing someone's typing.
//
// Elements with an id are kept wherever they move among their siblings, so everything on the way
// to a field has one. The browser itself leaves a field's value alone once it has been typed in.
// What is inside `data-keep` belongs to the scripts.

/**
 * @param {Element} parent
 * @param {string} html
 */
export function morph(parent, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  children(parent, template.content);
}

/** @param {Node} node */
const idOf = (node) => (node instanceof Element ? node.getAttribute("id") : null);

/**
 * @param {Element} parent
 * @param {ParentNode} model
 */
function children(parent, model) {
  const wanted = new Set([...model.children].map(idOf));
  /** @type {Map<string | null, Element>} */
  const named = new Map();
  for (const child of [...parent.children].filter(idOf)) {
    if (wanted.has(idOf(child))) named.set(idOf(child), child);
    else child.remove();
  }
  /** @type {ChildNode | null} */
  let cursor = parent.firstChild;
  const dropCursor = () => {
    const spare = cursor;
    cursor = spare?.nextSibling ?? null;
    spare?.remove();
  };
  for (const next of [...model.childNodes]) {
    /** @type {ChildNode | null | undefined} */
    const match = idOf(next) ? named.get(idOf(next)) : cursor && !idOf(cursor) ? cursor : null;
    if (match?.nodeName !== next.nodeName) {
      parent.insertBefore(next, cursor);
      continue;
    }
    while (cursor && cursor !== match && !idOf(cursor)) dropCursor();
    if (cursor === match) cursor = match.nextSibling;
    else parent.insertBefore(match, cursor);
    update(match, next);
  }
  while (cursor) dropCursor();
}

/**
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
function update(node, model) {
  if (node.isEqualNode(model)) return;
  if (!(node instanceof Element && model instanceof Element)) {
    node.nodeValue = model.nodeValue;
    return;
  }
  if (node.hasAttribute("data-keep") && model.hasAttribute("data-keep")) return;
  for (const name of node.getAttributeNames()) {
    if (!model.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  children(node, model);
}
