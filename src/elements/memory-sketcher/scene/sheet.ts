/** The sheet of paper, in the measure of strokes. In the scene, x is across it, z down it and y up. */
export const SHEET = { left: -0.04, right: 1.04, top: -0.06, bottom: 1.05 } as const;

export const SHEET_WIDTH = SHEET.right - SHEET.left;
export const SHEET_HEIGHT = SHEET.bottom - SHEET.top;
export const SHEET_MIDDLE = {
  x: (SHEET.left + SHEET.right) / 2,
  z: (SHEET.top + SHEET.bottom) / 2,
} as const;

export const COLOURS = {
  ink: 0x1b47c2,
  ghost: 0x7d8aa6,
  matched: 0x9fe8b2,
  missed: 0xe8590c,
  stray: 0xd6204b,
  tick: 0x1c9a4a,
} as const;
