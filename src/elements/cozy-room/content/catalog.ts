import type { Design, Designs } from './design.js';
import { bathroom } from './items/bathroom.js';
import { bedroom } from './items/bedroom.js';
import { decor } from './items/decor.js';
import { kitchen } from './items/kitchen.js';
import { livingRoom } from './items/living-room.js';
import { petThings } from './items/pet-things.js';
import { pets } from './items/pets.js';
import { plants } from './items/plants.js';
import { study } from './items/study.js';
import { windows } from './items/windows.js';

/** Pets' things are a category of their own, so that a bowl does not grant a wish for a pet. */
const DESIGNS = {
  'living-room': livingRoom,
  bedroom,
  kitchen,
  study,
  bathroom,
  plants,
  decor,
  windows,
  pets,
  'pet-things': petThings,
} satisfies Record<string, Designs>;

export type Category = keyof typeof DESIGNS;

export interface Entry extends Design {
  readonly kind: string;
  readonly category: Category;
}

export const CATEGORIES = Object.keys(DESIGNS) as Category[];

export const ENTRIES: readonly Entry[] = CATEGORIES.flatMap((category) =>
  Object.entries(DESIGNS[category]).map(([kind, design]) => ({ ...design, kind, category })),
);

const BY_KIND = new Map(ENTRIES.map((entry) => [entry.kind, entry]));

export function isKind(name: string): boolean {
  return BY_KIND.has(name);
}

export function isCategory(name: string): name is Category {
  return Object.hasOwn(DESIGNS, name);
}

export function entryOf(kind: string): Entry {
  const entry = BY_KIND.get(kind);
  if (!entry) throw new RangeError(`There is no item of kind "${kind}".`);
  return entry;
}
