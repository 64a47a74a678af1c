import type { CSSResult } from 'lit';

const sheetsByDocument = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** Styles a shadow root with sheets of its own document, as others are dropped inside an iframe. */
export function adoptStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const page = root.ownerDocument;
  const view = page.defaultView;
  if (!view) return;
  const sheets = sheetsByDocument.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  root.adoptedStyleSheets = styles.map((style) => {
    let sheet = sheets.get(style);
    if (!sheet) {
      sheet = new view.CSSStyleSheet();
      sheet.replaceSync(style.cssText);
      sheets.set(style, sheet);
    }
    return sheet;
  });
}
