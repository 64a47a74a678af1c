import { withShared, type Translation } from '../../../core/language/index.js';

export const load = (language: string): Promise<Translation> =>
  withShared(language, import(`./${language}.json`));
