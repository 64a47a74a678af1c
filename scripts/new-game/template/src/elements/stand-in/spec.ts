/** The game's types, bundled for the core. */
import type { GameContext } from '../../core/runtime/index.js';
import type { strings } from './locales/index.js';
import type { TrackTypes } from './rules/index.js';
import type { sounds } from './sounds.js';

export interface TrackSpec extends TrackTypes {
  /** The tag has no attributes of its own. For some, give it a `readOptions`. */
  options: undefined;
  string: keyof typeof strings;
  sound: keyof typeof sounds;
}

/** Each part of the game names the members of the context that it uses. */
export type TrackContext<Part extends keyof GameContext> = Pick<GameContext<TrackSpec>, Part>;
