import type { GameContext } from '../../core/runtime/index.js';
import type { SketchTypes } from './rules/index.js';
import type { SoundName } from './sounds.js';
import type { strings } from './locales/index.js';

export interface SketchSpec extends SketchTypes {
  options: { studyTime: number; passMark: number };
  string: keyof typeof strings;
  sound: SoundName;
}

export type SketchContext<Part extends keyof GameContext> = Pick<GameContext<SketchSpec>, Part>;
