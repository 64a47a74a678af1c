/** What things are called, in the player's language. */
import type { Note } from '../content/scenario.js';
import type { RoomContext } from '../spec.js';
import type { Item } from '../rules/state.js';
import type { Furnishing, RoomName } from '../content/plan.js';

type Context = RoomContext<'session' | 't' | 'text'>;

/** Whatever can be clicked. */
export type Thing = Furnishing | Note;

/** A longer question would be too small to read on a note, which then shows the title. */
const LONGEST_NOTE = 48;

export function roomName({ t, text, session }: Context, room: RoomName): string {
  return text(session.level.rooms[room] ?? t(`${room}Room`));
}

export function puzzleTitle({ t, text, session }: Context, index: number): string {
  return text(session.level.puzzles[index]?.title ?? t('puzzle', { number: index + 1 }));
}

/** What is written on a sheet in the scene. A puzzle that waits on others keeps its question back. */
export function writingOn(context: Context, { index, puzzle, paper }: Note): string {
  const written = paper === undefined ? puzzle.note : puzzle.papers[paper];
  if (written !== undefined) return context.text(written);
  const question = context.text(puzzle.question);
  const isShown = question.length <= LONGEST_NOTE && puzzle.requires.length === 0;
  return isShown ? question : puzzleTitle(context, index);
}

export function thingName(context: Context, thing: Thing): string {
  const { t } = context;
  if (thing.kind === 'note')
    return t(thing.paper === undefined ? 'note' : 'paper', { text: writingOn(context, thing) });
  return t(thing.kind, { room: roomName(context, thing.to ?? thing.room) });
}

export function itemName({ t, text }: Context, { kind, name }: Item): string {
  if (kind === 'key') return name === 'key' ? t('key') : text(name);
  return kind === 'paper' ? t('paper', { text: text(name) }) : text(name);
}
