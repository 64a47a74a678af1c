/** Each tip with the test for a level that needs it; the most surprising first. */
export type Tips<Level, Name> = readonly (readonly [
  needs: (level: Level) => boolean,
  name: Name,
])[];

/**
 * The one tip for what a level is the first to bring in, in a host's levels as well. The first
 * level's line teaches the controls, so what that level has is explained when it next appears.
 */
export function tipFor<Level, Name>(
  tips: Tips<Level, Name>,
  levels: readonly Level[],
  index: number,
): Name | undefined {
  const later = levels.slice(1, index + 1);
  return tips.find(([needs]) => index > 0 && later.findIndex(needs) === index - 1)?.[1];
}
