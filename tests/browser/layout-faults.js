/** Runs in the page. Lists whatever scrolls sideways, is cut off, spills from its button or lies over other text. */
export function layoutFaults() {
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
  const faults = [document.documentElement, dialog]
    .filter((box) => box?.scrollWidth > box?.clientWidth)
    .map((box) => `${box.localName} scrolls sideways`);

  const lines = [];
  const walker = document.createTreeWalker(dialog ?? document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data: text, parentElement: element } = walker.currentNode;
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    // A notice floats over the page, and a player's name of any length may end in an ellipsis.
    if (!/\w/.test(text) || !isShown || element.closest('.notice, .truncate[translate=no], option, textarea')) continue;
    const boxes = [];
    for (let box = element; box && box !== dialog?.parentElement; box = box.parentElement) boxes.push(box);
    if (boxes.some((box) => getComputedStyle(box).clipPath === 'inset(50%)')) continue;

    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, height } of range.getClientRects()) {
      // Letters fill only the middle of their box.
      const line = {
        text,
        card: element.closest('.stage .card, .card.fixed'),
        left: left + 1,
        right: right - 1,
        top: top + height / 4,
        bottom: top + (3 * height) / 4,
      };
      if (left < -1) faults.push(`"${text}" is off the screen`);
      if (line.left < line.right && isInSight(line, boxes)) lines.push(line);
    }
  }

  function isInSight(line, boxes) {
    for (const box of boxes) {
      const { overflowX, overflowY } = getComputedStyle(box);
      const edge = box.getBoundingClientRect();
      const outAcross = line.left < edge.left || line.right > edge.right;
      const outDown = line.top < edge.top || line.bottom > edge.bottom;
      if ((outAcross && overflowX === 'auto') || (outDown && overflowY === 'auto')) return false;
      const holds = box.matches('.button, .tool, .boxed, .stage');
      if ((outAcross && (holds || overflowX !== 'visible')) || (outDown && (holds || overflowY !== 'visible'))) {
        faults.push(`"${line.text}" does not fit in .${box.classList[0]}`);
        return false;
      }
    }
    return true;
  }

  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const overlap = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      // A floating card hides what is behind it.
      if (overlap && a.card === b.card) faults.push(`"${a.text}" lies over "${b.text}"`);
    }
  });
  return [...new Set(faults)];
}
