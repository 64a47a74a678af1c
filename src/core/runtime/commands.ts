import type { Commands } from '../hud/index.js';
import type { GameTypes, Session } from '../model/index.js';
import type { Play } from './play.js';

export interface CommandTarget extends Pick<Commands, 'hint' | 'reset' | 'save'> {
  /** Ends what the player is in the middle of, because undo or the like is about to happen. */
  interrupt(): void;
}

export function createCommands(
  session: Session<GameTypes>,
  play: Play,
  target: CommandTarget,
): Commands {
  const duringPlay = (action: () => boolean) => (): boolean => {
    if (!play.running) return false;
    target.interrupt();
    return action();
  };
  return {
    undo: duringPlay(() => session.undo()),
    redo: duringPlay(() => session.redo()),
    hint: duringPlay(() => session.hintLimit > 0 && target.hint()),
    pause: () => play.send('pause'),
    resume: () => play.send('resume'),
    restart: () => session.restart(),
    reset: target.reset,
    openLevel: (index) => session.open(index),
    nextLevel: () => session.openNext(),
    save: target.save,
  };
}
