/**
 * What stands where. Each room has coordinates of its own, in metres from the middle of its floor:
 * x to the right, y up, and z towards the back wall. An angle of 0 looks at the front wall.
 */
export const ROOM_NAMES = ['main', 'study', 'archive'] as const;
export type RoomName = (typeof ROOM_NAMES)[number];

export type Triple = readonly [x: number, y: number, z: number];

export const CEILING = 4.6;
export const DESK_TOP = 0.92;

/** Width, height and depth. What has no height is not in anyone's way. */
export const SIZES = {
  desk: [4.3, 1.4, 1.5],
  lamp: [0.4, 0, 0.4],
  lockbox: [0.7, 0, 0.5],
  shelf: [2.3, 3.1, 0.6],
  picture: [1.7, 0, 0],
  clock: [1.2, 0, 0],
  window: [2.8, 0, 0],
  rug: [5.8, 0, 4.6],
  sofa: [2.8, 1.2, 1.1],
  armchair: [1.3, 1.2, 1.1],
  chair: [0.7, 1.3, 0.7],
  plant: [0.7, 1.8, 0.7],
  light: [0.7, 2.4, 0.7],
  cabinet: [2.4, 1.6, 0.7],
  board: [2.2, 0, 0],
  fireplace: [2.4, 1.8, 0.7],
  globe: [0.9, 1.6, 0.9],
  boxes: [1.6, 1.5, 1.1],
  rack: [2.6, 3.2, 0.7],
  door: [1.4, 0, 0],
  exit: [1.6, 0, 0],
  drawer: [1.14, 0, 0],
  niche: [1.7, 0, 0],
  chest: [1.4, 0.9, 0.8],
  safe: [1.15, 2.1, 0.8],
} as const satisfies Record<string, Triple>;

export type Kind = keyof typeof SIZES;

interface Placement {
  readonly kind: Kind;
  readonly x: number;
  readonly y?: number;
  readonly z: number;
  /** Quarter turns to the left, from facing the back wall. */
  readonly turns: number;
  /** Where a door leads. */
  readonly to?: RoomName;
}

export interface Furnishing extends Placement {
  /** What a scenario calls it, such as `study-desk`. Twins share one. */
  readonly id: string;
  readonly room: RoomName;
  /** The scenario has it start shut, so it moves and is a model of its own. */
  readonly opens?: boolean;
}

/** A box that nothing may enter. */
export interface Solid {
  readonly min: Triple;
  readonly max: Triple;
}

export interface Stance {
  readonly x: number;
  readonly z: number;
  readonly heading: number;
}

export interface RoomPlan {
  readonly name: RoomName;
  readonly width: number;
  readonly depth: number;
  readonly furnishings: readonly Furnishing[];
  readonly solids: readonly Solid[];
  /** Where she stands when a game opens here. */
  readonly start: Stance;
}

const [FRONT, LEFT, BACK, RIGHT] = [0, 1, 2, 3];

/** A place against a wall, `along` it to the right of its middle as seen from the room. */
type AgainstWall = (kind: Kind, wall: number, along: number, to?: RoomName) => Placement;

function plan(
  name: RoomName,
  [width, depth]: [number, number],
  start: Stance,
  place: (against: AgainstWall) => Placement[],
): RoomPlan {
  const against: AgainstWall = (kind, turns, along, to) => {
    const back = (SIZES[kind][2] - (turns % 2 ? width : depth)) / 2;
    const [x, , z] = toRoom({ x: 0, z: 0, turns }, [along, 0, back]);
    return { kind, x, z, turns, to };
  };
  const furnishings = place(against).map((placement) => ({
    ...placement,
    id: `${name}-${placement.to ?? placement.kind}`,
    room: name,
  }));
  return { name, width, depth, furnishings, solids: solidsOf(furnishings), start };
}

export function solidsOf(placements: readonly Placement[]): Solid[] {
  return placements.filter(({ kind }) => SIZES[kind][1] > 0).map(solidOf);
}

/** A point given from a furnishing's own middle, in the room's coordinates. */
export function toRoom(from: Omit<Placement, 'kind'>, [x, y, z]: Triple): Triple {
  const angle = (from.turns * Math.PI) / 2;
  const [sin, cos] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  return [from.x + x * cos + z * sin, (from.y ?? 0) + y, from.z - x * sin + z * cos];
}

function solidOf({ kind, x, z, turns }: Placement): Solid {
  const [width, height, depth] = SIZES[kind];
  const [across, along] = turns % 2 ? [depth / 2, width / 2] : [width / 2, depth / 2];
  return { min: [x - across, 0, z - along], max: [x + across, height, z + along] };
}

function deskWithLamp(x: number, z: number): Placement[] {
  return [
    { kind: 'desk', x, z, turns: FRONT },
    { kind: 'lamp', x: x - 1.8, y: DESK_TOP, z: z - 0.25, turns: FRONT },
  ];
}

export const ROOMS: Readonly<Record<RoomName, RoomPlan>> = {
  main: plan('main', [12, 11], { x: -0.25, z: 0.5, heading: 0 }, (against) => [
    ...deskWithLamp(-0.3, -2.1),
    { kind: 'lockbox', x: 1.42, y: DESK_TOP, z: -1.95, turns: FRONT },
    against('clock', FRONT, -0.7),
    against('exit', FRONT, 3.6),
    against('door', RIGHT, -3.3, 'study'),
    against('door', RIGHT, -0.5, 'archive'),
    against('shelf', FRONT, -4.75),
    against('picture', FRONT, -2.5),
    against('window', LEFT, 2.2),
    { kind: 'rug', x: -0.3, z: -1.1, turns: FRONT },
    against('armchair', LEFT, 0.2),
    against('light', FRONT, 5.4),
    against('sofa', BACK, 2.6),
    against('light', BACK, -1.7),
    against('plant', LEFT, -1.4),
    against('plant', BACK, -5.3),
    against('picture', BACK, 2.6),
    against('cabinet', RIGHT, 2.9),
    against('shelf', BACK, -3.4),
  ]),
  study: plan('study', [10, 10], { x: 0.4, z: 0.5, heading: 0 }, (against) => [
    ...deskWithLamp(-1.2, -1.9),
    against('door', BACK, -0.4, 'main'),
    { kind: 'chair', x: -1.4, z: -3, turns: FRONT },
    against('shelf', FRONT, -3.75),
    against('shelf', FRONT, -1.4),
    against('fireplace', FRONT, 2.2),
    against('picture', RIGHT, -2.9),
    against('board', RIGHT, 0),
    against('window', LEFT, 1.7),
    { kind: 'rug', x: 0.2, z: -0.9, turns: FRONT },
    against('armchair', RIGHT, -2.9),
    against('globe', LEFT, -0.9),
    against('plant', FRONT, 4.4),
    against('cabinet', BACK, 3.2),
    against('light', BACK, -2.4),
    against('sofa', RIGHT, 3.2),
  ]),
  archive: plan('archive', [10, 10], { x: 0, z: 0.6, heading: 0 }, (against) => [
    ...deskWithLamp(0.3, -2),
    against('door', BACK, 0, 'main'),
    { kind: 'chair', x: 1.3, z: -3.1, turns: FRONT },
    against('cabinet', FRONT, 0),
    against('rack', FRONT, -3.5),
    against('rack', FRONT, 3.5),
    against('rack', RIGHT, 1.6),
    against('picture', RIGHT, -2.2),
    against('window', LEFT, 1.7),
    { kind: 'rug', x: 0.4, z: -0.6, turns: FRONT },
    against('boxes', LEFT, 1.6),
    against('boxes', BACK, 3.6),
    against('light', BACK, 2),
    against('light', RIGHT, -3.8),
    against('plant', LEFT, -1),
    against('cabinet', BACK, -3),
  ]),
};

export const FURNISHINGS = ROOM_NAMES.flatMap((name) => ROOMS[name].furnishings);

/** Where she stands after coming from another room: facing into it, with the door behind her. */
export function arrival(room: RoomPlan, from: RoomName): Stance {
  if (room.name !== 'main') return room.start;
  // Far enough in to leave room for the camera, and turned towards the desk.
  return from === 'study' ? { x: 2.5, z: -0.7, heading: 1.4 } : { x: 2.3, z: 0.3, heading: 1.15 };
}
