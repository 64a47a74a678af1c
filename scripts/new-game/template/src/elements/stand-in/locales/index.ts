import { boardStrings } from '../../../core/hud/index.js';
import type { Strings } from '../../../core/model/index.js';

/** The names are public: hosts replace them through `strings`. */
export const strings = {
  ...boardStrings,
  instructions:
    'The left and right arrow keys step along the track. Z undoes, H hints, Escape pauses.',
  tip: 'Swipe or use the arrow keys to reach the flag.',
  moves: 'Moves',
  position: 'You are on tile {tile}. The flag is on tile {flag}.',
  blocked: 'There is no track that way.',
  hintLeft: 'Hint: go left.',
  hintRight: 'Hint: go right.',
} satisfies Strings;
