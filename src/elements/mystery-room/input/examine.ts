/** What comes of clicking each thing. */
import type { Note } from '../content/scenario.js';
import { escapePanel } from '../hud/panels.js';
import { PuzzlePanel } from '../hud/puzzle-panel.js';
import { itemName, puzzleTitle, type Thing } from '../hud/names.js';
import type { RoomView } from '../scene/room-view.js';
import type { RoomContext } from '../spec.js';
import { blockersOf, hasKey, missingPapers, paperOf } from '../rules/state.js';

type Context = RoomContext<
  'session' | 'sound' | 'screen' | 'commands' | 'dialogs' | 'messages' | 't' | 'text'
>;

export function examine(context: Context, view: RoomView, thing: Thing): void {
  const { t, text, session, messages, sound } = context;
  if (thing.kind === 'note') return readNote(context, thing);
  if (thing.kind === 'lockbox') return tryLockbox(context);
  if (thing.kind === 'exit') return tryExit(context, view);
  if (thing.kind === 'door') return void session.play({ type: 'go', room: thing.to ?? 'main' });
  const { hour, minute } = session.level.clock;
  const time = `${hour}:${String(minute).padStart(2, '0')}`;
  sound.play('click');
  messages.show(text(session.level.messages[thing.id] ?? t(`${thing.kind}Message`, { time })));
}

function readNote(context: Context, note: Note): void {
  const { t, session, messages, sound } = context;
  sound.play('paper');
  const paper = paperOf(note);
  session.play({ type: 'take', note });
  const count = missingPapers(session.level, session.state, note.index);
  if (paper && count > 0) messages.show(t('pickedUp', { item: itemName(context, paper), count }));
  else openPuzzle(context, note.index);
}

function openPuzzle(context: Context, index: number): void {
  const { t, text, session, messages, dialogs } = context;
  const { level, state } = session;
  const puzzle = level.puzzles[index];
  const needed = blockersOf(level, state, index).map((other) =>
    text(level.puzzles[other]?.reward ?? puzzleTitle(context, other)),
  );
  if (!puzzle || state.puzzleSolved[index]) return messages.show(t('alreadySolved'));
  if (needed.length > 0) return messages.show(t('needs', { list: needed.join(', ') }));
  messages.clear();
  dialogs.open(new PuzzlePanel(context, puzzle, index));
}

function tryLockbox(context: Context): void {
  const { t, session, messages, sound } = context;
  const { level, state } = session;
  if (hasKey(state)) return messages.show(t(state.escaped ? 'boxEmpty' : 'goToExit'));
  sound.play('locked', { rate: 1.4, volume: 0.7 });
  const index = level.puzzles.findIndex(({ givesKey }) => givesKey);
  const unsolved = state.puzzleSolved.filter((solved) => !solved).length;
  if (index < 0) return messages.show(t('boxLocked', { count: unsolved }));
  const count = missingPapers(level, state, index);
  if (count > 0) messages.show(t('papersMissing', { count }));
  else openPuzzle(context, index);
}

function tryExit(context: Context, view: RoomView): void {
  const { t, session, messages, sound, dialogs } = context;
  if (session.state.escaped) return dialogs.open(escapePanel(context));
  if (session.play({ type: 'escape' })) return;
  view.rattleExit();
  sound.play('locked');
  messages.show(t('exitLocked'));
}
