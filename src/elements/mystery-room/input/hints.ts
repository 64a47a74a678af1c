import { roomName, whereIs } from '../hud/names.js';
import { say } from '../hud/writing.js';
import { canOpen } from '../rules/access.js';
import type { RoomContext } from '../spec.js';
import { hasKey, nextPuzzle } from '../rules/state.js';

type Context = RoomContext<'session' | 'sound' | 'messages' | 't' | 'text'>;

/** Whether the HUD's button would now charge for a hint. */
export function hintWouldCost({ session }: Pick<Context, 'session'>): boolean {
  const { level, state } = session;
  const index = nextPuzzle(level, state);
  const next = level.puzzles[index]?.hints[state.hintsRead[index] ?? 0];
  return next !== undefined && session.canHint && !hasKey(state);
}

/**
 * Gives the next hint for a puzzle, by default the first unsolved one. Only a text not yet read is
 * charged for. False when the hints have run out.
 */
export function giveHint(context: Context, asked?: number): boolean {
  const { t, text, session, sound } = context;
  const { level, state } = session;
  const index = asked ?? nextPuzzle(level, state);
  const puzzle = level.puzzles[index];
  const tell = (message: string): true => {
    sound.play('hint');
    say(context, message);
    return true;
  };
  if (session.won) return false;
  if (hasKey(state) && asked === undefined) return tell(t('goToExit'));
  if (!puzzle) {
    const lock = level.locks.find((each) => canOpen(level, state, each));
    const lockbox = { thing: t('lockbox'), room: roomName(context, 'main') };
    return tell(t('lookAt', lock ? whereIs(context, lock.site) : lockbox));
  }

  const read = state.hintsRead[index] ?? 0;
  const wording = (position: number): string | undefined => {
    const hint = puzzle.hints[position];
    return hint && t('hintGiven', { number: index + 1, hint: text(hint) });
  };
  const [next, last] = [wording(read), wording(read - 1)];
  if (!session.canHint) {
    sound.play('wrong', { volume: 0.5 });
    say(context, [t('hintsSpent'), last].filter(Boolean).join('\n'));
    return false;
  }
  if (next) {
    tell(next);
    return session.spendHint({ move: { type: 'hint', index } });
  }
  return tell(last ?? t('lookAt', whereIs(context, puzzle.spot)));
}
