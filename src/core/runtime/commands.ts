import type { Commands } from '../hud/index.js';
import type { GameTypes, Session } from '../model/index.js';
import type { Play } from './play.js';

export interface CommandTarget extends Pick<Commands, 'hint' | 'reset' | 'save' | 'reopenSave'> {
  /** Ends what the player is in the middle of, because undo or the like is about to happen. */
  interrupt(): void;
  offerUndo(undo: () => void): void;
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
  const open = (index: number): void => {
    const { hasWork } = session;
    const goBack = session.open(index);
    if (hasWork) target.offerUndo(goBack);
  };
  return {
    undo: duringPlay(() => session.undo()),
    redo: duringPlay(() => session.redo()),
    hint: duringPlay(() => session.hintLimit > 0 && target.hint()),
    pause: () => play.send('pause'),
    resume: () => play.send('resume'),
    restart: () => open(session.levelIndex),
    reset: target.reset,
    openLevel: open,
    nextLevel: () => session.openNext(),
    save: target.save,
    reopenSave: target.reopenSave,
  };
}
