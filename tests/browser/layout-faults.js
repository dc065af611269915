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
    if (!/[\p{L}\d]/u.test(text) || !isShown || element.closest('.notice, .truncate[translate=no], option, textarea'))
      continue;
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
      // A page can scroll only towards the end of its lines, so what lies beyond their start cannot be reached.
      if (document.dir === 'rtl' ? right > innerWidth + 1 : left < -1) faults.push(`"${text}" is off the screen`);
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
      const holds = box.matches('.button, .tool, .boxed, .stage, .sealed');
      if ((outAcross && (holds || overflowX !== 'visible')) || (outDown && (holds || overflowY !== 'visible'))) {
        faults.push(`"${line.text}" does not fit in .${box.classList[0]}`);
        return false;
      }
    }
    return true;
  }

  // These boxes have a fixed height, so that the board never moves.
  for (const box of document.querySelectorAll('.controls-words')) {
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`"${box.textContent}" is too long for its place`);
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

/** Runs in the page. Lists each run of text that can be seen, with its size in pixels. A dialog hides the page. */
export function visibleText() {
  const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.sr-only');
  return [...root.querySelectorAll('*')].filter(isSeen).flatMap((element) => {
    const own = [...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.data : '')).join('');
    const added = getComputedStyle(element, '::after');
    return [
      { text: own, size: parseFloat(getComputedStyle(element).fontSize) },
      { text: /^"(.*)"$/.exec(added.content)?.[1] ?? '', size: parseFloat(added.fontSize) },
    ].filter(({ text }) => /\w/.test(text));
  });
}
