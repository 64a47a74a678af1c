/** The light shell, which every page pays for: attributes, loading, the title card and events. */
export { AttributeReader, toText } from './attribute-reader.js';
export { coerced, toFlag, toNumberIfPossible } from './coerce.js';
export { findContentSource } from './content-source.js';
export { PLAY_ICON } from './cover.js';
export { define } from './define.js';
export type {
  GameCompleteDetail,
  GameDetail,
  GameErrorCode,
  GameErrorDetail,
  GameEventMap,
  GameLoseDetail,
  GameScoreDetail,
  GameWinDetail,
  Report,
} from './events.js';
export { Failure } from './failure.js';
export { fetchContent } from './fetch-content.js';
export { GameElement, type GameStatus } from './game-element.js';
export type { Handover, Host } from './host.js';
export { SaveSlot } from './save-slot.js';
export type { Shell } from './shell.js';
