export const COLOURS = {
  exit: 0x4df5b4,
  laser: 0xff3450,
  timedLaser: 0xffa228,
  spring: 0xffe94a,
  switch: 0xe9dcff,
  ball: 0xbfe2ff,
  hint: 0xffffff,
} as const;
