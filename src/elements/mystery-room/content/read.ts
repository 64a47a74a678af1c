/** Reads any scenario, for scripts and editors. A page fetches only the readers that its own needs. */
import type { Content, Json } from '../../../core/model/index.js';
import { readFeedback } from '../features/escape/content/feedback.js';
import { ALL_KINDS } from '../features/escape/content/kinds/index.js';
import { lockReader } from '../features/escape/content/locks/index.js';
import { readWith, type Edition } from './read-with.js';
import type { Scenario } from './scenario.js';
import { unscrambled } from './scramble.js';
import { variantReader } from '../features/escape/content/variants/index.js';

export function readScenario(json: Json, edition?: Edition): Content<Scenario> {
  return readWith(
    { kinds: ALL_KINDS, readFeedback, variants: variantReader, locks: lockReader },
    unscrambled(json),
    edition,
  );
}
