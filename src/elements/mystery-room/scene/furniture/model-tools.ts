import type { Random } from '../../../../core/model/index.js';
import type { Kit } from '../../../../core/stage/index.js';
import type { RoomName } from '../../content/plan.js';

/** What a model is built with. It stands at the origin, with its front towards +z. */
export interface ModelTools {
  readonly kit: Kit;
  /** For parts that give light, and so are neither shaded nor cast a shadow. */
  readonly glow: Kit;
  readonly random: Random;
  readonly room: RoomName;
  /** The scenario puts notes on it. */
  readonly holdsNotes: boolean;
  /** The part of it that moves is a model of its own. */
  readonly opens?: boolean;
}
