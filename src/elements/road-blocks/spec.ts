import type { GameContext } from '../../core/runtime/game.js';
import type { Difficulty } from './generator.js';
import type { RoadTypes } from './rules.js';
import type { SoundName } from './sounds.js';
import type { strings } from './strings.js';

export interface RoadSpec extends RoadTypes {
  options: { seed: string | undefined; difficulty: Difficulty };
  string: keyof typeof strings;
  sound: SoundName;
}

export type RoadContext = GameContext<RoadSpec>;
