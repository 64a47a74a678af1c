import { gaps } from './gaps.js';
import { BASIC_KINDS, type Kinds } from '../../../../content/kinds/index.js';
import { match } from './match.js';
import { multiple } from './multiple.js';
import { order } from './order.js';

export const ALL_KINDS: Kinds = { ...BASIC_KINDS, multiple, order, match, gaps };
