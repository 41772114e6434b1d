// Measures a page as it stands, and names what overlaps or is cut off. `layout.py` runs it.

// biome-ignore lint/correctness/noUnusedVariables: the test calls it.
function layoutFaults() {
  const SLACK = 1.5;
  const SMALLEST_TEXT = 11;
  // Pictures are drawn to the board's scale, and cards on a pile are meant to overlap.
  const PICTURES = "svg, .card .index, .card.tiny, .spot, .piece, .discards, [data-picture]";
  const root = document.querySelector("dialog:modal") ?? document.body;
  const width = document.documentElement.clientWidth;
  const faults = new Set();
  const named = (node) => `"${node.textContent.trim().slice(0, 30)}"`;
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    lineage(element).every((one) => getComputedStyle(one).clipPath === "none");
  // The page scrolls under a fixed bar, so only things on the same layer can be in each other's way.
  const layerOf = (element) =>
    lineage(element).find((one) => /fixed|sticky/.test(getComputedStyle(one).position));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.textContent.trim() || !isShown(element) || element.closest(PICTURES)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size < SMALLEST_TEXT) faults.add(`${named(node)} is only ${size} px`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const [middle, half] = [top + height / 2, size * 0.4];
      lines.push({ node, element, left, right, top: middle - half, bottom: middle + half });
    }
  }

  const inView = [];
  for (const line of lines) {
    let [across, down, seen] = [true, true, true];
    for (const one of lineage(line.element).slice(0, -2)) {
      const style = getComputedStyle(one);
      if (/^(inline|contents)$/.test(style.display)) continue;
      const box = one.getBoundingClientRect();
      const outAcross = line.left < box.left - SLACK || line.right > box.right + SLACK;
      const outDown = line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
      if (/auto|scroll/.test(style.overflowY) && one.scrollHeight > one.clientHeight) {
        seen &&= !(down && outDown);
        down = false;
      }
      if (
        /auto|scroll/.test(style.overflowX) &&
        one !== root &&
        one.scrollWidth > one.clientWidth
      ) {
        seen &&= !(across && outAcross);
        across = false;
      }
      const isBox =
        style.overflow !== "visible" ||
        style.backgroundColor !== "rgba(0, 0, 0, 0)" ||
        style.borderLeftWidth !== "0px";
      if (isBox && ((across && outAcross) || (down && outDown))) {
        faults.add(`${named(line.node)} leaves its ${one.localName}.${one.className}`);
      }
      if (style.position === "fixed") break;
    }
    if (across && (line.left < -SLACK || line.right > width + SLACK)) {
      faults.add(`${named(line.node)} leaves the screen`);
    }
    if (seen) inView.push({ ...line, layer: layerOf(line.element) });
  }

  // What a close-up crops, or a list has scrolled away, is in nobody's way.
  const shownPart = (element) => {
    let { left, right, top, bottom } = element.getBoundingClientRect();
    for (const one of lineage(element).slice(0, -2)) {
      const [style, box] = [getComputedStyle(one), one.getBoundingClientRect()];
      if (style.overflow !== "visible") {
        [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
        [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      }
      if (style.position === "fixed") break;
    }
    return { left, right, top, bottom };
  };
  // An input may lie over the whole of its label, to take its taps.
  const covers = (input, thing) =>
    input.node.localName === "input" &&
    getComputedStyle(input.node).position === "absolute" &&
    input.node.closest("label")?.contains(thing.node);
  const boxes = (selector) =>
    [...root.querySelectorAll(`:is(${selector}):not([data-picture])`)]
      .filter(isShown)
      .map((element) => ({
        ...shownPart(element),
        node: element,
        element,
        layer: layerOf(element),
      }));
  const controls = boxes("button:not(.spot), .button, select, input:not([type=range]), .board");
  for (const { node, left, right } of controls) {
    if (left < right && (left < -SLACK || right > width + SLACK)) {
      faults.add(`${named(node)} leaves the screen`);
    }
  }
  const things = [...inView, ...controls].sort((a, b) => a.top - b.top);
  for (const [at, a] of things.entries()) {
    for (let next = at + 1; things[next]?.top < a.bottom; next++) {
      const b = things[next];
      const isPart =
        a.node.contains(b.node) || b.node.contains(a.node) || covers(a, b) || covers(b, a);
      if (!isPart && a.layer === b.layer && overlap(a, b)) {
        faults.add(`${named(a.node)} overlaps ${named(b.node)}`);
      }
    }
  }
  for (const cell of root.querySelectorAll("th:not([colspan]), td:not([colspan])")) {
    const room = cell.closest("table").parentElement.clientWidth;
    if (getComputedStyle(cell).position === "sticky" && cell.offsetWidth > 0.75 * room) {
      faults.add(`${named(cell)} covers the columns that scroll under it`);
    }
  }
  const beyond = document.documentElement.scrollWidth - width;
  if (beyond > 0) faults.add(`the page scrolls ${beyond} px sideways`);
  return [...faults];
}
