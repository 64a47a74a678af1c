import type { GameContext } from '../../core/runtime/index.js';
import type { RoomTypes } from './rules/index.js';
import type { SoundName } from './sounds.js';
import type { StringName } from './locales/index.js';

export interface RoomSpec extends RoomTypes {
  options: {
    readonly: boolean;
    requests: boolean;
    shareUrl: string | undefined;
    product: string | undefined;
  };
  string: StringName;
  sound: SoundName;
}

export type RoomContext<Part extends keyof GameContext> = Pick<GameContext<RoomSpec>, Part>;
