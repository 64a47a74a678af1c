import { toNumber, type JsonObject } from '../../../core/model/index.js';

/**
 * A built-in room in the format that hosts write, from a short one. `finishes` is the walls' pattern
 * and the floor's, then perhaps their colours. Between the commas of `items` stands a kind, then
 * `x z turn`, or `wall along y`, or `^` for on the last thing that has a place, and perhaps a colour.
 */
export function sketch(size: readonly number[], finishes: string, items: string): JsonObject {
  const [walls, floor, wallColor, floorColor] = finishes.split(' ');
  let host = 0;
  return {
    size,
    walls: { pattern: walls, color: wallColor },
    floor: { pattern: floor, color: floorColor },
    items: items.split(/,\s+/).map((item, id) => {
      const [kind, ...words] = item.split(' ');
      const [x, z, turn] = words.map(toNumber);
      const color = words.slice(1).find((word) => toNumber(word) === undefined);
      if (words[0] === '^') return { kind, color, on: host };
      host = id;
      return {
        id,
        kind,
        color,
        ...(x === undefined ? { wall: words[0], along: z, y: turn } : { x, z, turn: turn ?? 0 }),
      };
    }),
  };
}
