/** Checks of a tag as it stands. Each runs in the page, and gives what it found wrong. */

export async function findWithAxe(game) {
  for (const animation of game.shadowRoot.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < 2000) animation.finish();
  }
  const { violations } = await window.axe.run(game, { resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.replace(/<!--.*?-->|\s+/g, ' ')}`),
  );
}

/** Thai whose ink, tone marks included, is cut by a box that does not scroll, or that lacks its `lang`. */
export function findClippedThai(game) {
  const pen = new OffscreenCanvas(1, 1).getContext('2d');
  const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
  const findings = [];
  for (let node; (node = walker.nextNode());) {
    const [text, parent] = [node.data.trim(), node.parentElement];
    const isShown = parent?.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!/[ก-๙]/.test(text) || !isShown || parent.closest('.visually-hidden')) continue;
    if (parent.closest('[lang]').lang !== 'th') findings.push(`no lang on ${text}`);

    const { fontWeight, fontSize, fontFamily } = getComputedStyle(parent);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const size = pen.measureText(text);
    const range = new Range();
    range.selectNodeContents(node);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const inkTop = top + size.fontBoundingBoxAscent - size.actualBoundingBoxAscent;
    const inkBottom = bottom - size.fontBoundingBoxDescent + size.actualBoundingBoxDescent;

    for (let box = parent; box; box = box.parentElement) {
      const { overflow, textOverflow } = getComputedStyle(box);
      if (/auto|scroll/.test(overflow)) break;
      if (overflow === 'visible' && !box.matches('button, .frame')) continue;
      const edge = box.getBoundingClientRect();
      const isTooWide = left < edge.left - 1 || right > edge.right + 1;
      const isTooTall = inkTop < edge.top - 1 || inkBottom > edge.bottom + 1;
      if (isTooTall || isTooWide) findings.push(`${text} is cut by .${box.className}`);
      if (textOverflow === 'ellipsis') break;
    }
  }
  return findings;
}

/** Null once focus has left the tag. */
export function describeFocus(game) {
  const focused = game.shadowRoot.activeElement;
  if (!focused) return null;
  const { outlineStyle, outlineWidth } = getComputedStyle(focused);
  const { width, height } = focused.getBoundingClientRect();
  const isRinged = outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2;
  return {
    name: focused.ariaLabel ?? focused.textContent.trim(),
    isVisible:
      isRinged && Math.min(width, height) > 8 && focused.checkVisibility({ opacityProperty: true }),
  };
}
