/** A room in an address: `#room=`, then its JSON, deflated and in base64url. Public for good. */
import { cleanText, ContentError, MAX_WORD_BYTES } from '../../../../../core/model/index.js';
import { LINK_PREFIX, writeRoom } from '../../../rules/room-format.js';
import type { Room } from '../../../rules/room.js';

const FORMAT = 'deflate';
/** Whole groups of base64, which unpack to less than a megabyte. */
const LETTERS_A_PIECE = 1024;

const tooLarge = (): ContentError => new ContentError('The room is larger than the limit of 1 MB.');

/** Stops once past the limit, as a short link can unpack to any size. */
async function pipe(source: ReadableStream, through: GenericTransformStream): Promise<Uint8Array> {
  const reader = source.pipeThrough<Uint8Array>(through).getReader();
  const bytes = new Uint8Array(MAX_WORD_BYTES);
  let length = 0;
  for (let chunk; (chunk = (await reader.read()).value); length += chunk.length) {
    if (length + chunk.length > MAX_WORD_BYTES) throw tooLarge();
    bytes.set(chunk, length);
  }
  return bytes.subarray(0, length);
}

/** A piece at a time, as the browser unpacks all that it is handed before it can be stopped. */
function decoded(base64url: string): ReadableStream<Uint8Array> {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (start >= base64url.length) return stream.close();
      const piece = base64url.slice(start, (start += LETTERS_A_PIECE));
      const packed = atob(piece.replaceAll('-', '+').replaceAll('_', '/'));
      const bytes = new Uint8Array(packed.length);
      for (let at = 0; at < bytes.length; at++) bytes[at] = packed.charCodeAt(at);
      stream.enqueue(bytes);
    },
  });
}

export async function toFragment(room: Room): Promise<string> {
  // UUIDs do not compress, and would be most of the link.
  const ids = new Map(room.items.map(({ id }, index) => [id, index]));
  const json = JSON.stringify({
    version: 1,
    room: writeRoom(room, (id) => String(ids.get(id))),
  });
  const bytes = await pipe(new Blob([json]).stream(), new CompressionStream(FORMAT));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return LINK_PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The JSON text that a fragment holds. */
export async function fromFragment(fragment: string): Promise<string> {
  if (fragment.length > MAX_WORD_BYTES) throw tooLarge();
  try {
    const packed = decoded(fragment.slice(LINK_PREFIX.length));
    return cleanText(await pipe(packed, new DecompressionStream(FORMAT)));
  } catch (error) {
    throw error instanceof ContentError
      ? error
      : new ContentError('The link is damaged or cut short.');
  }
}
