/** Reads a scenario in a page, after fetching the chunks that it needs and no others. */
import type { CSSResult } from 'lit';
import { messageOf, parseJson, type Content } from '../../../core/model/index.js';
import type { Adventure } from '../features/escape/hud/adventure/index.js';
import { builtIn } from '../content/built-in.js';
import { BASIC_KINDS } from '../content/kinds/index.js';
import { readWith } from '../content/read-with.js';
import type { Scenario } from '../content/scenario.js';
import { unscrambled } from '../content/scramble.js';
import { survey, type Survey } from '../content/survey.js';
import { extras } from './extras.js';
import type { RoomSpec } from '../spec.js';

/** What has been fetched so far, for any tag of the page. */
export const chunks: { Adventure?: typeof Adventure; readonly styles: Set<CSSResult> } = {
  styles: new Set(),
};

/** Gives warnings. Without Temml the game still plays, with its maths as written. */
async function prepareMaths(texts: Survey['maths']): Promise<string[]> {
  if (texts.length === 0) return [];
  try {
    const { Maths, mathsStyles } = await import('../features/maths/index.js');
    const maths = (extras.maths = new Maths());
    chunks.styles.add(mathsStyles);
    return maths.faultsIn(texts);
  } catch (error) {
    return [
      `Maths is shown as it is written, as its code could not be loaded: ${messageOf(error)}`,
    ];
  }
}

export async function loadScenario(
  text: string | undefined,
  { options, locale }: { options: RoomSpec['options']; locale: string },
): Promise<Content<Scenario>> {
  const json = text === undefined ? builtIn : unscrambled(parseJson(text));
  const uses = survey(json);
  const needsEscape = uses.hasQuestions || uses.hasVariables || uses.hasAdventure;
  const [escape, mathsFaults] = await Promise.all([
    needsEscape ? import('../features/escape/index.js') : undefined,
    prepareMaths(uses.maths),
  ]);
  extras.forms ??= escape?.richForms;
  chunks.Adventure ??= escape?.Adventure;
  for (const style of [escape?.formStyles, escape?.adventureStyles])
    if (style) chunks.styles.add(style);

  const readers = {
    kinds: escape?.ALL_KINDS ?? BASIC_KINDS,
    readFeedback: escape?.readFeedback,
    variants: escape?.variantReader,
    locks: escape?.lockReader,
  };
  const seed = options.seed ?? Math.random().toString(36).slice(2, 10);
  const edition = { seed, isOwn: options.seed === undefined, lang: locale };
  const { levels, warnings = [], ...common } = readWith(readers, json, edition);
  return {
    levels: text === undefined ? levels.map((level) => ({ ...level, skipsReview: true })) : levels,
    ...common,
    warnings: [...warnings, ...mathsFaults],
  };
}
