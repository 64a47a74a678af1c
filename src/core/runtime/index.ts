/** A loaded game: the state of play, and acting out moves. It joins the floors below. */
export { Celebration } from './celebration.js';
export { LevelFlow } from './level-flow.js';
export { openSource, type Source } from './fetch-content.js';
export type { Feature, FeatureInPlay } from './feature.js';
export type { DailyDefinition, Game, GameContext, GameDefinition, GameSpec } from './game.js';
export type { Host } from './host.js';
export { defineGame, type Launch } from './launch.js';
export type { Act } from './moves.js';
export { Runtime } from './runtime.js';
export { runInSlices } from './slices.js';
