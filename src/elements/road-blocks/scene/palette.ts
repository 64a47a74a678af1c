export const COLOURS = {
  exit: 0x4df5b4,
  laser: 0xff3450,
  timedLaser: 0xffa228,
  spring: 0xffe94a,
  switch: 0xe9dcff,
  ball: 0xbfe2ff,
  hint: 0xffffff,
} as const;

/** Each pair has a shape as well as a colour, so that neither is needed to tell them apart. */
export const PORTAL_LOOKS: Readonly<Partial<Record<string, { colour: number; sides: number }>>> = {
  A: { colour: 0xb072ff, sides: 6 },
  B: { colour: 0x3fb9ff, sides: 4 },
  C: { colour: 0xff6fcb, sides: 3 },
  D: { colour: 0xff9a6b, sides: 5 },
};
