/** Where a host's content comes from: `config`, a child script or `src`, in that order. */
import { ContentError, messageOf, toText } from '../model/index.js';
import type { GameAttributes } from './game-attributes.js';

export type ContentSource = { text: string } | { url: string } | { fault: string };

const CONTENT_TYPES = /^(application\/json|text\/plain)\b/i;

export function findContentSource(element: GameAttributes): ContentSource | undefined {
  const { config } = element;
  if (config && typeof config === 'object') return fromObject(config);
  if (toText(config) !== undefined) return { text: String(config) };
  const script = Array.from(element.children).find(
    (child) => child.localName === 'script' && CONTENT_TYPES.test(child.getAttribute('type') ?? ''),
  );
  if (script?.textContent.trim()) return { text: script.textContent };
  const url = toText(element.src);
  return url === undefined ? undefined : { url };
}

function fromObject(config: object): ContentSource {
  try {
    return { text: JSON.stringify(config) };
  } catch (error) {
    return { fault: new ContentError(messageOf(error), ['config']).message };
  }
}

/** Children may not be there yet when the parser connects an element. */
export function whenParsed(page: Document): Promise<unknown> {
  if (page.readyState !== 'loading') return Promise.resolve();
  return new Promise((resolve) => {
    page.addEventListener('readystatechange', resolve, { once: true });
  });
}
