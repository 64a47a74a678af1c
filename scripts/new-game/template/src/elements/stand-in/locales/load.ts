import { withShared, type Translation } from '../../../core/language/index.js';

/** Once every language has a file here, import `./${language}.json`, as the other games do. */
export const load = (language: string): Promise<Translation> =>
  withShared(language, language === 'th' ? import('./th.json') : Promise.resolve({}));
