import type { Translation } from './wording.js';

type File = Promise<{ default: Translation }>;

/** A game's file of one language, over that of the wording which all games share. */
export async function withShared(language: string, own: File): Promise<Translation> {
  const files = await Promise.all([import(`./locales/${language}.json`) as File, own]);
  return { ...files[0].default, ...files[1].default };
}
