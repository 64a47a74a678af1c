/** Puts items and wishes into words. */
import { isCategory } from '../content/catalog.js';
import type { Solid } from '../rules/layout.js';
import { WALLS } from '../rules/room.js';
import type { Wish } from '../rules/wishes.js';
import type { RoomContext } from '../spec.js';

type Context = RoomContext<'t'>;

/** The name of a kind or a category. */
export function nameOf({ t }: Context, name: string): string {
  return t(isCategory(name) ? `category.${name}` : `item.${name}`);
}

export function describeItem(context: Context, { item, entry, host, turn }: Solid): string {
  const { t } = context;
  const facing = t(`side.${WALLS[(turn + 2) % 4] ?? ''}`);
  const blanks = { item: nameOf(context, item.kind), x: item.x, z: item.z, facing };
  if (host) return t('onTop', { ...blanks, host: nameOf(context, host.item.kind) });
  if (entry.layer !== 'wall') return t('onFloor', blanks);
  return t('onWall', { ...blanks, wall: t(`side.${WALLS[turn] ?? ''}`) });
}

export function describeWish(context: Context, { what, count, on }: Wish): string {
  const name = nameOf(context, what);
  const things = count > 1 ? `${name} × ${count}` : name;
  return on ? context.t('wishOn', { things, host: nameOf(context, on) }) : things;
}
