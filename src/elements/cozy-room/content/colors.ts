/** What a player can paint with. Saves hold the names, so a name never changes. */
export const COLORS = {
  red: { hex: 0xf2605a, en: 'Red' },
  terracotta: { hex: 0xe58a5e, en: 'Terracotta' },
  orange: { hex: 0xffab52, en: 'Orange' },
  yellow: { hex: 0xffd95e, en: 'Yellow' },
  green: { hex: 0x7cc47f, en: 'Green' },
  mint: { hex: 0xa5e6c8, en: 'Mint' },
  teal: { hex: 0x45b5ad, en: 'Teal' },
  sky: { hex: 0x9bd7f7, en: 'Sky blue' },
  blue: { hex: 0x6590e0, en: 'Blue' },
  lilac: { hex: 0xc3a8f0, en: 'Lilac' },
  pink: { hex: 0xffa9bd, en: 'Pink' },
  cream: { hex: 0xffedc9, en: 'Cream' },
  white: { hex: 0xfffdf8, en: 'White' },
  wood: { hex: 0xe9b679, en: 'Wood' },
  walnut: { hex: 0xa9714b, en: 'Walnut' },
  charcoal: { hex: 0x5b5868, en: 'Charcoal' },
} as const;

export type ColorName = keyof typeof COLORS;

/** A name, or `#rrggbb` in lower case. */
export type Color = ColorName | `#${string}`;

export const COLOR_NAMES = Object.keys(COLORS) as ColorName[];

export const isNamed = (color: Color): color is ColorName => color in COLORS;

export const hexOf = (color: Color): number =>
  isNamed(color) ? COLORS[color].hex : parseInt(color.slice(1), 16);

/** Hue and strength count in full and brightness by half, so that navy is a blue and no grey. */
function lookOf(hex: number): number[] {
  const channels = [16, 8, 0].map((shift) => (hex >> shift) & 255);
  const brightest = Math.max(...channels);
  return [...channels.map((channel) => (channel + 1) / (brightest + 1)), brightest / 510];
}

/** What someone who cannot see a colour would be told it is. */
export function nearestName(color: Color): ColorName {
  const wanted = lookOf(hexOf(color));
  const gapTo = (name: ColorName): number =>
    Math.hypot(...lookOf(COLORS[name].hex).map((part, index) => part - (wanted[index] ?? 0)));
  return COLOR_NAMES.reduce((best, name) => (gapTo(name) < gapTo(best) ? name : best));
}

/** A colour `share` of the way to another. */
export function blend(from: number, to: number, share: number): number {
  return [16, 8, 0].reduce((hex, shift) => {
    const [start, end] = [(from >> shift) & 255, (to >> shift) & 255];
    return hex | (Math.round(start + (end - start) * share) << shift);
  }, 0);
}

export const lighter = (hex: number, share = 0.45): number => blend(hex, 0xffffff, share);

/** Towards plum rather than black, which keeps pastels warm. */
export const darker = (hex: number, share = 0.22): number => blend(hex, 0x4a2438, share);
