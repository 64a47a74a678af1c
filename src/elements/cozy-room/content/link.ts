/** A room in an address: `#room=`, then its JSON, deflated and in base64url. Public for good. */
import { cleanText, ContentError, MAX_CONTENT_BYTES } from '../../../core/model/index.js';
import { writeRoom } from '../rules/room-format.js';
import type { Room } from '../rules/room.js';

const PREFIX = '#room=';
const FORMAT = 'deflate';

export const holdsRoom = (fragment: string): boolean => fragment.startsWith(PREFIX);

/** Stops once past the limit, as a short link can unpack to any size. */
async function pipe(source: BlobPart, through: GenericTransformStream): Promise<number[]> {
  const reader = new Blob([source]).stream().pipeThrough<Uint8Array>(through).getReader();
  const bytes: number[] = [];
  while (bytes.length <= MAX_CONTENT_BYTES) {
    const { value } = await reader.read();
    if (!value) break;
    for (const byte of value) bytes.push(byte);
  }
  return bytes;
}

export async function toFragment(room: Room): Promise<string> {
  // UUIDs do not compress, and would be most of the link.
  const ids = new Map(room.items.map(({ id }, index) => [id, index]));
  const json = JSON.stringify({
    version: 1,
    room: writeRoom(room, (id) => String(ids.get(id))),
  });
  const bytes = await pipe(json, new CompressionStream(FORMAT));
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The JSON text that a fragment holds. */
export async function fromFragment(fragment: string): Promise<string> {
  let bytes: number[];
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    bytes = await pipe(packed, new DecompressionStream(FORMAT));
  } catch {
    throw new ContentError('The link is damaged or cut short.');
  }
  return cleanText(new Uint8Array(bytes));
}
