import { looksLikeJson } from '../../core/model/index.js';
import type { Order, Values } from './order.js';

/** For text and attribute values, in HTML or XML. */
export const escapeHtml = (text: string): string =>
  text
    .replaceAll('&', '&amp;')
    .replaceAll('"', '&quot;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');

export const writeAttributes = (values: Values, escape = escapeHtml): string =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');

/** A tag's children for its slots. */
export function slotMarkup({ logo, win, 'win-link': href = '' }: Values): string[] {
  const line = (text: string): string =>
    /^(https?:|[./#])/i.test(href)
      ? `<a${writeAttributes({ slot: 'win', href })}>${escapeHtml(text)}</a>`
      : `<p slot="win">${escapeHtml(text)}</p>`;
  return [
    ...(logo ? [`<img${writeAttributes({ slot: 'logo', src: logo, alt: '' })}>`] : []),
    ...(win ? [line(win)] : []),
  ];
}

export function tagMarkup({ tag, attributes, theme, slots, content }: Order): string {
  const style = Object.entries(theme)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  const isJson = content !== undefined && looksLikeJson(content);
  // Only JSON can escape a `</script>` in a host's text.
  const config = content !== undefined && !isJson && { config: content };
  const children = slotMarkup(slots);
  if (isJson) {
    const lines = content.trim().replaceAll('<', '\\u003c').replaceAll('\n', '\n    ');
    children.push(`<script type="application/json">\n    ${lines}\n  </script>`);
  }
  const inner = children.map((child) => `\n  ${child}`).join('') + (isJson ? '\n' : '');
  const all = { ...attributes, ...(style && { style }), ...config };
  return `<${tag}${writeAttributes(all)}>${inner}</${tag}>`;
}
