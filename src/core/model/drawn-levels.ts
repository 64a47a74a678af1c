import type { Grid } from './grid.js';
import type { Text } from './text.js';

export interface DrawnLevel {
  readonly name: Text;
  readonly grid: Grid;
  /** What follows the name, such as a level's arrows. */
  readonly extra: string;
}

/**
 * Built-in levels as they are drawn: a line of `English name | extra`, the rows, and a
 * blank line. The text is taken raw, so that `\` is a tile and not an escape, and so is all ASCII.
 */
export function drawn({ raw }: TemplateStringsArray): DrawnLevel[] {
  const blocks = raw
    .join('')
    .trim()
    .split(/\n\s*\n\s*/);
  return blocks.map((block) => {
    const [heading = '', ...grid] = block.split(/\s*\n\s*/);
    const [en = '', extra = ''] = heading.split(' | ');
    return { name: { en: en.replaceAll("'", '’') }, grid, extra };
  });
}
