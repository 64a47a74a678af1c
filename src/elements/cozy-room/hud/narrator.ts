/** Puts items and wishes into words. */
import { isCategory } from '../content/catalog.js';
import { isNamed, nearestName, type Color } from '../content/colors.js';
import type { Solid } from '../rules/layout.js';
import { WALLS, type Item } from '../rules/room.js';
import { fromTiles } from '../rules/units.js';
import type { Wish } from '../rules/wishes.js';
import type { RoomContext } from '../spec.js';

type Context = RoomContext<'t'>;
type Shopping = RoomContext<'t' | 'text' | 'session'>;

/** The name of a kind or a category. */
export function nameOf({ t }: Context, name: string): string {
  return t(isCategory(name) ? `category.${name}` : `item.${name}`);
}

export function itemName(context: Shopping, item: Item): string {
  const sold = context.session.level.shop?.nameOf(item, (text) => context.text(text));
  return sold ?? item.product?.name ?? nameOf(context, item.kind);
}

export function colorName({ t }: Context, color: Color): string {
  const name = t(`color.${nearestName(color)}`);
  // Two shades of a product may be nearest to one name.
  return isNamed(color) ? name : `${name} ${color}`;
}

export function describeItem(context: Shopping, { item, entry, host, turn }: Solid): string {
  const { t } = context;
  const { unit } = context.session.state;
  const length = (tiles: number): string | number =>
    unit ? `${fromTiles(tiles, unit, 1)} ${unit}` : tiles;
  const facing = t(`side.${WALLS[(turn + 2) % 4] ?? ''}`);
  const blanks = { item: itemName(context, item), x: length(item.x), z: length(item.z), facing };
  if (host) return t('onTop', { ...blanks, host: itemName(context, host.item) });
  if (entry.layer !== 'wall') return t('onFloor', blanks);
  return t('onWall', { ...blanks, wall: t(`side.${WALLS[turn] ?? ''}`) });
}

export function describeWish(context: Context, { what, count, on }: Wish): string {
  const name = nameOf(context, what);
  const things = count > 1 ? `${name} × ${count}` : name;
  return on ? context.t('wishOn', { things, host: nameOf(context, on) }) : things;
}
