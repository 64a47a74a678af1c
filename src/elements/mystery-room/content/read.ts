/** Reads any scenario, for scripts and editors. A page fetches only the readers that its own needs. */
import type { Content, Json } from '../../../core/model/index.js';
import { readFeedback } from './feedback.js';
import { ALL_KINDS } from './kinds/more.js';
import { lockReader } from './locks/index.js';
import { readWith, type Edition } from './read-with.js';
import type { Scenario } from './scenario.js';
import { unscrambled } from './scramble.js';
import { variantReader } from './variants/index.js';

export function readScenario(json: Json, edition?: Edition): Content<Scenario> {
  return readWith(
    { kinds: ALL_KINDS, readFeedback, variants: variantReader, locks: lockReader },
    unscrambled(json),
    edition,
  );
}
