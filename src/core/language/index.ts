/** The interface's wording, in the player's language. */
export { phrasing, type Translate } from './phrasing.js';
export { withShared } from './shared-translation.js';
export { CORE_STRINGS, type CoreStringName } from './strings.js';
export { SHELL_STRINGS, TRANSLATED, Wording, type Translation } from './wording.js';
