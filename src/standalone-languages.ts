/**
 * The standalone script's languages, beside English and Thai, are classic scripts in `locales/`
 * next to it. Each hands its words over by an event, so that it needs no global.
 */
import type { Translation } from './core/language/index.js';
import { runBeside, whenInlinedHaveRun } from './standalone-beside.js';

type Words = Readonly<Partial<Record<string, Translation>>>;

const arrived = new Map<string, Words>();
const requests = new Map<string, Promise<unknown>>();

document.addEventListener('game-tags-language', (event) => {
  const { language, words } = (event as CustomEvent<{ language: string; words: Words }>).detail;
  arrived.set(language, words);
});

async function request(language: string): Promise<unknown> {
  await whenInlinedHaveRun();
  return arrived.has(language) ? undefined : runBeside(`locales/${language}.js`);
}

export async function fromBeside(tag: string, language: string): Promise<Translation> {
  if (!requests.has(language)) requests.set(language, request(language));
  await requests.get(language);
  const words = arrived.get(language);
  return { ...words?.shared, ...words?.[tag] };
}
