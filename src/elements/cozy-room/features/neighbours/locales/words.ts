import { Words } from '../../../locales/words.js';
import { english } from './english.js';

export const words = new Words(english, (language) => import(`./${language}.json`));
