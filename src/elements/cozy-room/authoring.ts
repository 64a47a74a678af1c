/** `game-tags/cozy-room/rules`: for content authors' scripts. It needs no DOM. */
import { ENTRIES } from './content/catalog.js';

/** Every item that a room can hold. */
export const catalog: readonly { readonly kind: string; readonly category: string }[] = ENTRIES.map(
  ({ kind, category }) => ({ kind, category }),
);
