/**
 * The standalone script's languages, beside English and Thai, are classic scripts in `locales/`
 * next to it. Each hands its words over by an event, so that it needs no global.
 */
import type { Translation } from './core/language/index.js';

type Words = Readonly<Partial<Record<string, Translation>>>;

const folder = (document.currentScript as HTMLScriptElement | null)?.src;
const arrived = new Map<string, Words>();
const requests = new Map<string, Promise<unknown>>();

document.addEventListener('game-tags-language', (event) => {
  const { language, words } = (event as CustomEvent<{ language: string; words: Words }>).detail;
  arrived.set(language, words);
});

async function request(language: string): Promise<unknown> {
  // A page that is one file has its language inside, after this script.
  if (!folder && document.readyState === 'loading')
    await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
  if (arrived.has(language)) return undefined;
  const src = new URL(`locales/${language}.js`, folder).href;
  const script = document.createElement('script');
  try {
    script.src = src; // Unlike a module, it needs no CORS header, and loads from `file://`.
  } catch {
    return import(/* @vite-ignore */ src); // Trusted Types allow only this.
  }
  return new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`${src} was not found.`));
    document.head.append(script);
    script.remove();
  });
}

export async function fromBeside(tag: string, language: string): Promise<Translation> {
  if (!requests.has(language)) requests.set(language, request(language));
  await requests.get(language);
  const words = arrived.get(language);
  return { ...words?.shared, ...words?.[tag] };
}
