/** A configured game, written out for each kind of host. */
import { escapeHtml } from '../../../integrations/escape-html.js';
import type { Values } from '../../../integrations/setting.js';
import { slotted } from '../../../integrations/slots.js';
import { parseJson } from '../../../src/core/model/index.js';
import { needsOf } from '../../../src/elements/cozy-room/content/read.js';
import { survey } from '../../../src/elements/mystery-room/content/survey.js';

export { slotted, type Values };

export interface Embed {
  readonly tag: string;
  readonly title: string;
  readonly attributes: Values;
  /** CSS variables. */
  readonly theme: Values;
  /** The `logo`'s address, the `win` line and its `win-link`. */
  readonly slots: Values;
  readonly content: string | undefined;
}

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

export const isJson = (content: string): boolean => /^\s*[{[]/.test(content);

/** For an address or a shortcode, which nobody reads. */
const compact = (content: string): string =>
  isJson(content) ? JSON.stringify(JSON.parse(content)) : content.trim();

function base64url(text: string): string {
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function element({ tag, attributes, theme, slots, content }: Embed): string {
  const style = Object.entries(theme)
    .map(([name, value]) => `${name}: ${value}`)
    .join('; ');
  const children = slotted(slots).map(({ outerHTML }) => `\n  ${outerHTML}`);
  const open = `<${tag}${writeAttributes({ ...attributes, ...(style && { style }) }, escapeHtml)}>${children.join('')}`;
  if (content === undefined) return `${open}</${tag}>`;
  // Visitors' text is always in JSON, where this keeps a `</script>` in it from ending the script.
  const lines = content
    .trim()
    .replaceAll('<', '\\u003c')
    .replace(/^(?=.)/gm, '    ');
  const type = isJson(content) ? 'application/json' : 'text/plain';
  return `${open}\n  <script type="${type}">\n${lines}\n  </script>\n</${tag}>`;
}

/** With the standalone script, which loads from another origin without a CORS header. */
export const tagSnippet = (embed: Embed, folder: string): string =>
  `<script src="${escapeHtml(folder + SCRIPT_FILE)}" defer></script>\n${element(embed)}`;

export function iframeSnippet({ tag, title, attributes, content }: Embed, folder: string): string {
  const query = new URLSearchParams({ game: tag, ...attributes }).toString();
  const fragment = content === undefined ? '' : `#config=${encodeURIComponent(compact(content))}`;
  const src = `${folder}embed.html?${query}${fragment}`;
  const frame = {
    title,
    width: '100%',
    height: '600',
    style: 'border: 0',
    allow: 'fullscreen',
    src,
  };
  return `<iframe${writeAttributes(frame, escapeHtml)}></iframe>`;
}

export function shortcodeSnippet({ tag, attributes, content }: Embed): string {
  const config = content === undefined ? undefined : { config64: base64url(compact(content)) };
  return `[game_tag${writeAttributes({ game: tag, ...attributes, ...config }, escapeShortcode)}]`;
}

/** The file of the game's language, which goes beside the script, unless the script has it inside. */
export function languageFile({ attributes: { lang = 'en' } }: Embed): string | undefined {
  return ['en', 'th'].includes(lang) ? undefined : `locales/${lang}.js`;
}

/** The files that a game needs beside the script. */
export const chunkFiles = (embed: Embed): string[] => [
  ...contentFiles(embed),
  ...(embed.attributes['hand-in'] ? ['game-tags.hand-in.js'] : []),
];

/** The built-in sandbox offers a way to the neighbours, and a file at `src` may need anything. */
function roomFiles({ content, attributes }: Embed): string[] {
  const { requests, range } =
    content === undefined
      ? { requests: true, range: 'src' in attributes }
      : needsOf(parseJson(content));
  return [
    ...(requests ? ['game-tags.neighbours.js'] : []),
    ...(range ? ['game-tags.shop.js'] : []),
  ];
}

function contentFiles(embed: Embed): string[] {
  const { tag, content } = embed;
  if (tag === 'cozy-room') return roomFiles(embed);
  if (tag !== 'mystery-room' || content === undefined) return [];
  const { hasQuestions, hasVariables, hasAdventure, maths } = survey(parseJson(content));
  return [
    ...(hasQuestions || hasVariables || hasAdventure ? ['game-tags.escape.js'] : []),
    ...(maths.length > 0 ? ['game-tags.maths.js'] : []),
  ];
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
