/** The game's own words that a scenario's `strings` can replace, each shown by its English. */
import { CORE_STRINGS, SHELL_STRINGS } from '../../../../src/core/language/index.js';
import { localise, type Strings } from '../../../../src/core/model/index.js';
import { card, strings } from '../../../../src/elements/mystery-room/editing.js';
import type { Options } from '../json/controls.js';

const ALL: Strings = { ...SHELL_STRINGS, ...CORE_STRINGS, ...card, ...strings };

export const WORDINGS: Options = Object.entries(ALL)
  .map(([name, text]) => [name, localise(text, 'en').slice(0, 80)] as const)
  .sort(([, a], [, b]) => a.localeCompare(b));
