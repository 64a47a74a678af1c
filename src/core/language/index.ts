/** The interface's wording, in the player's language. */
export { phrasing, type Translate } from './phrasing.js';
export { CORE_STRINGS, type CoreStringName } from './strings.js';
export { SHELL_STRINGS, TRANSLATED, Wording } from './wording.js';
