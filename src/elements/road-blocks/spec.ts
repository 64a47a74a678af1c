import type { Difficulty } from '../../core/model/index.js';
import type { GameContext } from '../../core/runtime/index.js';
import type { RoadTypes } from './rules/index.js';
import type { SoundName } from './sounds.js';
import type { strings } from './locales/index.js';

export interface RoadSpec extends RoadTypes {
  options: { seed: string | undefined; difficulty: Difficulty };
  string: keyof typeof strings;
  sound: SoundName;
}

export type RoadContext<Part extends keyof GameContext> = Pick<GameContext<RoadSpec>, Part>;
