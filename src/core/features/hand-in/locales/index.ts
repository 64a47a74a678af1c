/** Every language comes with this chunk, so that no game's own language file pays for these words. */
import type { Strings } from '../../../model/index.js';
import { HAND_IN_STRINGS } from '../strings.js';
import ar from './ar.json';
import de from './de.json';
import es from './es.json';
import fr from './fr.json';
import hi from './hi.json';
import id from './id.json';
import it from './it.json';
import ja from './ja.json';
import ko from './ko.json';
import pl from './pl.json';
import pt from './pt.json';
import ru from './ru.json';
import th from './th.json';
import tr from './tr.json';
import zh from './zh.json';

const LANGUAGES = Object.entries<Readonly<Record<string, string>>>({
  en: HAND_IN_STRINGS,
  ar,
  de,
  es,
  fr,
  hi,
  id,
  it,
  ja,
  ko,
  pl,
  pt,
  ru,
  th,
  tr,
  zh,
});

export const strings: Strings = Object.fromEntries(
  Object.entries(HAND_IN_STRINGS).map(([name, english]) => [
    name,
    Object.fromEntries(LANGUAGES.map(([language, words]) => [language, words[name] ?? english])),
  ]),
);
