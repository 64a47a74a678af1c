import type { Readers } from '../../../content/read-with.js';
import { readFeedback } from './feedback.js';
import { ALL_KINDS } from './kinds/index.js';
import { lockReader } from './locks/index.js';
import { variantReader } from './variants/index.js';

/** With these, any scenario can be read. */
export const readers: Readers = {
  kinds: ALL_KINDS,
  readFeedback,
  variants: variantReader,
  locks: lockReader,
};
