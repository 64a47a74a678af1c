/** The chunk that a tag with a `name` brings: its form sends the room that is on show, with a picture. */
import type { Editor } from '../../input/editor.js';
import type { JsonObject } from '../../../../core/model/index.js';
import type { RoomLevel } from '../../rules/index.js';
import { writeRoom } from '../../rules/room-format.js';
import type { Room } from '../../rules/room.js';

/** It is made while the page waits. */
const PIXELS = 720;

const sent = new WeakMap<Room, File>();

function draw(editor: Editor, room: Room): File {
  editor.scene.show(room, undefined, false);
  const png = atob(editor.scene.portrait(PIXELS).toDataURL().split(',')[1] ?? '');
  editor.refresh(false);
  const bytes = new Uint8Array(png.length).map((_, at) => png.charCodeAt(at));
  return new File([bytes], 'cozy-room.png', { type: 'image/png' });
}

/** Drawn only when a form is read, so that it costs play nothing and is never out of date. */
export function completeForm(
  { target, formData }: FormDataEvent,
  tag: Element,
  editor: Editor,
  { shop }: RoomLevel,
): void {
  const { room, visit } = editor;
  const name = tag.getAttribute('name');
  const isField = [...(target as HTMLFormElement).elements].includes(tag);
  if (!name || !isField || tag.matches(':disabled')) return;
  const value = formData.get(name);
  if (visit && typeof value === 'string') {
    const result = JSON.parse(value) as { state?: JsonObject };
    const state = {
      ...result.state,
      room: writeRoom(room),
      rooms: undefined,
      ...shop?.totals(room),
    };
    formData.set(name, JSON.stringify({ ...result, state }));
  }
  const file = sent.get(room) ?? draw(editor, room);
  sent.set(room, file);
  formData.append(`${name}-picture`, file);
}
