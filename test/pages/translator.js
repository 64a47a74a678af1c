/** Runs in the page: does to a tag what page translators do, now and whenever new text appears. */
export function translate(game) {
  const root = game.shadowRoot;
  const rewrite = () => {
    root.normalize();
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, textarea')) continue;
      const font = document.createElement('font');
      font.append(Object.assign(document.createElement('font'), { textContent: text.data }));
      text.replaceWith(font);
    }
  };
  rewrite();
  new MutationObserver(() => setTimeout(rewrite)).observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}
