/** The interface's wording, in the player's language. */
export { CORE_STRINGS, type CoreStringName } from './strings.js';
export { Wording, type Translate } from './wording.js';
