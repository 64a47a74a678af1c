/** A room in an address: `#room=`, then its JSON, deflated and in base64url. Public for good. */
import {
  cleanText,
  ContentError,
  fromBase64,
  MAX_WORD_BYTES,
  readStream,
  toBase64Url,
} from '../../../../../core/model/index.js';
import { LINK_PREFIX, writeRoom } from '../../../rules/room-format.js';
import type { Room } from '../../../rules/room.js';

const FORMAT = 'deflate';
/** Whole groups of base64, which unpack to less than a megabyte. */
const LETTERS_A_PIECE = 1024;

const tooLarge = (): ContentError => new ContentError('The room is larger than the limit of 1 MB.');

/** Stops once past the limit, as a short link can unpack to any size. */
async function pipe(source: ReadableStream, through: GenericTransformStream): Promise<Uint8Array> {
  const bytes = await readStream(
    source.pipeThrough<Uint8Array<ArrayBuffer>>(through),
    MAX_WORD_BYTES,
  );
  if (!bytes) throw tooLarge();
  return bytes;
}

/** A piece at a time, as the browser unpacks all that it is handed before it can be stopped. */
function decoded(base64url: string): ReadableStream<Uint8Array> {
  let start = 0;
  return new ReadableStream({
    pull(stream) {
      if (start >= base64url.length) return stream.close();
      stream.enqueue(fromBase64(base64url.slice(start, (start += LETTERS_A_PIECE))));
    },
  });
}

export async function toFragment(room: Room, name?: string): Promise<string> {
  // UUIDs do not compress, and would be most of the link.
  const ids = new Map(room.items.map(({ id }, index) => [id, index]));
  const json = JSON.stringify({
    version: 1,
    name,
    room: writeRoom(room, (id) => String(ids.get(id))),
  });
  const bytes = await pipe(new Blob([json]).stream(), new CompressionStream(FORMAT));
  return LINK_PREFIX + toBase64Url(bytes);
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
