/** A loaded game: the state of play, acting out moves, and saves. It joins the floors below. */
export { Celebration } from './celebration.js';
export type { Dialog } from './dialogs.js';
export type { Game, GameContext, GameDefinition, GameModule, GameSpec } from './game.js';
export { Runtime } from './runtime.js';
export { runInSlices } from './slices.js';
