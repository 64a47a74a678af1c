import type { Translation } from './wording.js';

/** A game's file of one language, over that of the wording which all games share. */
export async function withShared(language: string, own: Promise<unknown>): Promise<Translation> {
  const files = await Promise.all<unknown>([import(`./locales/${language}.json`), own]);
  const [shared, games] = files as { default: Translation }[];
  return { ...shared?.default, ...games?.default };
}
