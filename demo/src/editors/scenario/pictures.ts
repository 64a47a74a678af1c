/** Scales pictures down, so that a scenario with all of them in it is within the content limit. */
import { MAX_WORD_BYTES, type JsonObject } from '../../../../src/core/model/index.js';
import { bytesOf, exported, type Draft } from './draft.js';

/** Leaves room to go on writing. */
const FULL = MAX_WORD_BYTES * 0.9;
/** Enough for a photograph that fills the game's box. */
const MOST_FOR_ONE = 150_000;
const LONGEST_SIDE = 1280;
const SHORTEST_SIDE = 96;
const QUALITY = 0.72;

/** As large as it can be in `most` letters. Rejects what is no picture. */
async function shrunk(address: string, most: number): Promise<string> {
  const image = new Image();
  image.src = address;
  await image.decode();
  const canvas = document.createElement('canvas');
  const longest = Math.max(image.naturalWidth, image.naturalHeight);
  let [best, side] = [address, Math.min(longest, LONGEST_SIDE)];
  while (best.length > most) {
    canvas.width = Math.ceil((image.naturalWidth * side) / longest);
    canvas.height = Math.ceil((image.naturalHeight * side) / longest);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) break;
    // What was clear would be black in a JPEG.
    context.fillStyle = '#fff';
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const webp = canvas.toDataURL('image/webp', QUALITY);
    // Safari writes no WebP.
    const made = webp.startsWith('data:image/webp')
      ? webp
      : canvas.toDataURL('image/jpeg', QUALITY);
    if (made.length < best.length) best = made;
    if (side <= SHORTEST_SIDE) break;
    side = Math.max(SHORTEST_SIDE, side * Math.min(0.9, Math.sqrt(most / made.length)));
  }
  return best;
}

export async function pictureOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(file);
  await new Promise((resolve) => reader.addEventListener('loadend', resolve));
  return shrunk(typeof reader.result === 'string' ? reader.result : '', MOST_FOR_ONE);
}

function withPictures(scenario: JsonObject, change: (address: string) => string): JsonObject {
  const text = JSON.stringify(scenario, (_, value: unknown) =>
    typeof value === 'string' && /^data:image\//i.test(value) ? change(value) : value,
  );
  return JSON.parse(text) as JsonObject;
}

/** Small pictures stay as they are, and the large ones share the room that is left. */
export async function fitted(draft: Draft): Promise<Draft> {
  const pictures: string[] = [];
  const bare = withPictures(draft.scenario, (address) => (pictures.push(address), 'data:'));
  let room = FULL - bytesOf(exported({ ...draft, scenario: bare }));
  // With words alone past the limit, no picture is spoilt in vain.
  if (room <= 0 || pictures.reduce((sum, { length }) => sum + length, 0) <= room) return draft;
  const smaller = new Map<string, string>();
  for (const [at, address] of pictures.sort((a, b) => a.length - b.length).entries()) {
    const share = Math.min(MOST_FOR_ONE, room / (pictures.length - at));
    // One that cannot be drawn shows its description in the game.
    const made =
      smaller.get(address) ??
      (address.length > share ? await shrunk(address, share).catch(() => address) : address);
    smaller.set(address, made);
    room -= made.length;
  }
  return {
    ...draft,
    scenario: withPictures(draft.scenario, (address) => smaller.get(address) ?? address),
  };
}
