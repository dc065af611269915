/**
 * Runs in the page, and does to it what Chrome's translator does: now and after every change, it puts two `<font>`
 * elements in the place of each text node. The translation is the same words and an invisible sign, which Playwright's
 * locators pass over. It throws if the page writes to a node that has been replaced, since that label is then stale.
 */
export function translatePage() {
  const replaced = new MutationObserver(([{ target }]) => {
    throw new Error(`A translated label should now read "${target.data}", but has not changed.`);
  });
  const translate = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = root instanceof Text ? [root] : [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const parent = node.parentElement;
      if (!parent || !node.data.trim() || parent.closest('font, script, textarea, svg, [translate=no]')) continue;
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      outer.appendChild(inner).textContent = `${node.data}\u200b`;
      node.replaceWith(outer);
      replaced.observe(node, { characterData: true });
    }
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === 'childList' ? addedNodes : [target]).forEach(translate);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  translate(document.body);
}
