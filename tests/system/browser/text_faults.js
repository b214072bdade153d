// Runs in a page, as its source text, so it imports nothing and holds its own helpers.

/** Finds the text that overlaps other text or an icon, is clipped, or spills out of its box. */
export function textFaults() {
  const SLACK = 1;
  const faults = new Set();
  const boxes = [];
  const quoted = (node) => JSON.stringify(node.textContent.trim().slice(0, 40));
  const corners = ({ left, right, top, bottom }) =>
    [[left, top], [right, top], [right, bottom], [left, bottom]].map(([x, y]) => ({ x, y }));
  // A line's box is taller than its letters.
  const ink = ({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6);
  const leavesX = (a, b) => a.left < b.left - SLACK || a.right > b.right + SLACK;
  const leavesY = (a, b) => a.top < b.top - SLACK || a.bottom > b.bottom + SLACK;

  /** The part of a line that can be seen. Scrolling and an ellipsis may hide some of it. */
  function visiblePart(node, line) {
    let { left, right, top, bottom } = line;
    let isBoxed = false;
    for (let at = node.parentElement; at !== document.documentElement; at = at.parentElement) {
      const style = getComputedStyle(at);
      const box = at.getBoundingClientRect();
      const part = { left, right, top, bottom };
      const leaves = leavesX(part, box) || leavesY(part, box);
      if (style.overflow === "visible" || at.ownerSVGElement) {
        const isBox = parseFloat(style.borderLeftWidth) > 0 && parseFloat(style.borderTopWidth) > 0;
        if (isBox && !isBoxed && leaves) faults.add(`${quoted(node)} spills out of its box`);
        isBoxed ||= isBox;
        continue;
      }
      const isMarked = style.textOverflow === "ellipsis" || style.webkitLineClamp !== "none";
      if (leaves && !isMarked && !/auto|scroll/.test(style.overflow)) {
        faults.add(`${quoted(node)} is clipped`);
      }
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
      if (left >= right || top >= bottom) return undefined;
    }
    if (leavesX({ left, right }, { left: 0, right: innerWidth })) {
      faults.add(`${quoted(node)} is outside the window`);
    }
    return { left, right, top, bottom };
  }

  /** Whether two rectangles, which may be turned, share more than an edge. */
  function overlap(a, b) {
    return [a, b].flatMap(([p, q, r]) => [[p, q], [q, r]]).every(([p, q]) => {
      const length = Math.hypot(q.x - p.x, q.y - p.y);
      const [first, second] = [a, b].map((shape) =>
        shape.map(({ x, y }) => (x * (q.x - p.x) + y * (q.y - p.y)) / length)
      );
      const end = Math.min(Math.max(...first), Math.max(...second));
      return end - Math.max(Math.min(...first), Math.min(...second)) > SLACK;
    });
  }

  scrollTo(0, 0);
  for (const animation of document.getAnimations()) {
    if (animation.timeline === document.timeline) animation.finish();
  }
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node !== null; node = walker.nextNode()) {
    const parent = node.parentElement;
    const range = new Range();
    if (node.data.trim() === "" || parent.closest("title, select")) continue;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    range.selectNodeContents(node);
    for (const line of range.getClientRects()) {
      const part = visiblePart(node, ink(line));
      const turn = parent.getScreenCTM?.();
      if (part === undefined) continue;
      const shape = turn?.b
        ? corners(ink(parent.getBBox())).map((at) => DOMPoint.fromPoint(at).matrixTransform(turn))
        : corners(part);
      boxes.push({ ...part, shape, name: quoted(node), node });
    }
  }
  for (const node of document.querySelectorAll(".icon")) {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const box = { left, right, top, bottom };
    const name = node.getAttribute("class");
    if (node.checkVisibility()) boxes.push({ ...box, shape: corners(box), name, node });
  }
  boxes.sort((a, b) => a.top - b.top).forEach((a, i) => {
    for (let j = i + 1; j < boxes.length && boxes[j].top < a.bottom; j++) {
      const b = boxes[j];
      if (a.node === b.node || b.left > a.right || a.left > b.right) continue;
      if (overlap(a.shape, b.shape)) faults.add(`${a.name} overlaps ${b.name}`);
    }
  });
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
