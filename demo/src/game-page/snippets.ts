/** A project, written out for each kind of host. `read-download.ts` reads each of these back. */
import { escapeHtml } from '../../../integrations/escape-html.js';
import type { Values } from '../../../integrations/setting.js';
import { slotted } from '../../../integrations/slots.js';
import { tidyJson } from '../editors/tidy-json.js';
import type { Embed } from '../projects/project.js';

export const SCRIPT_FILE = 'game-tags.standalone.js';

/**
 * A shortcode also ends at a bracket, and drops backslashes. Quotes go by number, as WordPress may
 * turn those around a value into `&quot;` too.
 */
const escapeShortcode = (text: string): string =>
  escapeHtml(text)
    .replaceAll('&quot;', '"')
    .replace(/[[\]\\"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const writeAttributes = (values: Values, escape: (text: string) => string): string =>
  Object.entries(values)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');

const renamed = (values: Values, rename: (name: string) => string): Values =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [rename(name), value]));

/** An address and a shortcode have `accent` for `--game-accent`. */
const shortTheme = (theme: Values): Values => renamed(theme, (name) => name.replace('--game-', ''));

/** For an address or a shortcode, which nobody reads. */
const compact = (content: string): string => JSON.stringify(JSON.parse(content));

function base64url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function element({ tag, attributes, notes, theme, slots, content }: Embed): string {
  const style = Object.entries(theme)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  const all = { ...attributes, ...notes, ...(style && { style }) };
  const children = slotted(slots).map(({ outerHTML }) => `\n  ${outerHTML}`);
  const open = `<${tag}${writeAttributes(all, escapeHtml)}>${children.join('')}`;
  if (content === undefined) return `${open}</${tag}>`;
  // This keeps a `</script>` in a host's text from ending the script.
  const lines = content.replaceAll('<', '\\u003c').replaceAll('\n', '\n    ');
  return `${open}\n  <script type="application/json">\n    ${lines}\n  </script>\n</${tag}>`;
}

/** With the standalone script, which loads from another origin without a CORS header. */
export const tagSnippet = (embed: Embed, folder: string): string =>
  `<script src="${escapeHtml(folder + SCRIPT_FILE)}" defer></script>\n${element(embed)}`;

export const moduleSnippet = (embed: Embed, folder: string): string =>
  `<script type="module" src="${escapeHtml(folder)}game-tags.js"></script>\n${element(embed)}`;

export function iframeSnippet(embed: Embed, folder: string): string {
  const { tag, title, attributes, notes, theme, slots, content } = embed;
  const query = new URLSearchParams({ game: tag, ...attributes, ...shortTheme(theme) }).toString();
  const fragment = content === undefined ? '' : `#config=${encodeURIComponent(compact(content))}`;
  const frame = {
    title,
    width: '100%',
    height: '600',
    style: 'border: 0',
    // For Share, which copies a link to the page that holds the frame.
    allow: 'fullscreen; clipboard-write; web-share',
    referrerpolicy: 'no-referrer-when-downgrade',
    ...notes,
    ...renamed(slots, (name) => `data-${name}`),
    src: `${folder}embed.html?${query}${fragment}`,
  };
  return `<iframe${writeAttributes(frame, escapeHtml)}></iframe>`;
}

export function shortcodeSnippet({ tag, attributes, notes, theme, slots, content }: Embed): string {
  const config = content === undefined ? undefined : { config64: base64url(compact(content)) };
  const all = { game: tag, ...attributes, ...notes, ...shortTheme(theme), ...slots, ...config };
  return `[game_tag${writeAttributes(all, escapeShortcode)}]`;
}

/** Content for `src`. A game ignores its `$project`. */
export function contentFile({ tag, attributes, theme, slots, content = '{}' }: Embed): string {
  const $project = { tag, attributes, theme, slots };
  return `${tidyJson({ ...(JSON.parse(content) as object), $project })}\n`;
}

/** A whole page with the script inside it. */
export function offlinePage(embed: Embed, script: string): string {
  return `<!doctype html>
<html lang="${escapeHtml(embed.attributes.lang ?? 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(embed.title)}</title>
<style>
  body { margin: 0; background: #14111f; }
  ${embed.tag} { height: 100vh; height: 100dvh; max-height: none; border-radius: 0; }
</style>
${element(embed)}
<script>${script.replace(/<(?=\/?script)/gi, '\\x3C')}</script>
</html>
`;
}
