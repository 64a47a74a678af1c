import type { Grid, Text } from '../../../core/model/index.js';
import type { RoadLevel } from '../rules/level.js';

export function chapter(title: Text, levels: readonly RoadLevel[]): RoadLevel[] {
  return levels.map((level) => ({ ...level, chapter: title }));
}

/** A board as it is drawn. The text is taken raw, so that `\` is a spring and not an escape. */
export function grid({ raw }: TemplateStringsArray): Grid {
  return raw.join('').trim().split(/\s+/);
}
