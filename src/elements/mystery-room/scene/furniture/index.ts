import type { Kind } from '../../content/plan.js';
import { armchair, fireplace, globe, plant, rug, sofa } from './comforts.js';
import { chair, desk, lamp, light } from './desk.js';
import { board, casement, clock, door, exit, picture } from './hangings.js';
import { boxes, cabinet, rack, shelf } from './storage.js';
import type { ModelTools } from './model-tools.js';

/** Everything that stands still. The lockbox and the containers move, and are built apart. */
export const MODELS: Partial<Record<Kind, (tools: ModelTools) => void>> = {
  armchair,
  board,
  boxes,
  cabinet,
  chair,
  clock,
  desk,
  door,
  exit,
  fireplace,
  globe,
  lamp,
  light,
  picture,
  plant,
  rack,
  rug,
  shelf,
  sofa,
  window: casement,
};
