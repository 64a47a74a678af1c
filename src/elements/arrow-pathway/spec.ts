import type { Difficulty } from '../../core/model/index.js';
import type { GameContext } from '../../core/runtime/index.js';
import type { ArrowTypes } from './rules/index.js';
import type { SoundName } from './sounds.js';
import type { strings } from './locales/index.js';

export interface ArrowSpec extends ArrowTypes {
  options: { seed: string | undefined; difficulty: Difficulty };
  string: keyof typeof strings;
  sound: SoundName;
}

export type ArrowContext<Part extends keyof GameContext> = Pick<GameContext<ArrowSpec>, Part>;
