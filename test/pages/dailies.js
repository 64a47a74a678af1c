/** The games that have a daily, and what is pinned of their levels. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export const PINNED = JSON.parse(
  readFileSync(new URL('../released/dailies.json', import.meta.url)),
);

export function pinOf({ grid, arrows, strokes }) {
  if (strokes) return createHash('sha256').update(JSON.stringify(strokes)).digest('hex');
  return [grid.join('|'), arrows].filter(Boolean).join(' ');
}
