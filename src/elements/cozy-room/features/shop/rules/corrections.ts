/** What becomes of a room when its products or its sides change. Nothing is ever taken out. */
import { Layout } from '../../../rules/layout.js';
import { nearestFree } from '../../../rules/planner.js';
import { gridOf, isOnWall, newItem, type Item, type Room, type Size } from '../../../rules/room.js';
import type { Label } from '../../../content/catalog.js';
import type { Color } from '../../../content/colors.js';

/** The item with the model, size and colour that its product now has. */
export function correctedItem(
  item: Item,
  like: string,
  { color, label }: { color: Color; label: Label },
  hasGrid: boolean,
): Item {
  const { pose } = newItem(like, item.id);
  const next = { ...item, kind: like, color, product: label, pose: pose && (item.pose ?? pose) };
  const grid = gridOf(next);
  const snap = (value: number): number => (hasGrid ? Math.floor(value / grid) * grid : value);
  return { ...next, x: snap(next.x), z: snap(next.z), on: isOnWall(next) ? undefined : next.on };
}

/** What the new walls would cut off goes to the nearest free place, if there is one. */
export function withSides(room: Room, size: Size): Room {
  const before = new Layout(size, room.items, room.unit);
  const cutOff = room.items.filter((item) => item.on === undefined && !before.isInside(item));
  const staying = room.items.filter((item) => item.on === undefined && !cutOff.includes(item));
  const layout = new Layout(size, staying, room.unit);
  for (const item of cutOff) layout.add(nearestFree(layout, item) ?? item);
  return { ...room, size, items: room.items.map((item) => layout.get(item.id)?.item ?? item) };
}
