/** The light shell, which every page pays for: attributes, loading, the title card and events. */
export { coerced, toFlag, toNumberIfPossible } from './coerce.js';
export { DailyElement, SeededElement } from './daily-element.js';
export { define } from './define.js';
export type { EventsWith, GameEventMap } from './events.js';
export { GameElement, type GameStatus } from './game-element.js';
export type { Shell } from './shell.js';
