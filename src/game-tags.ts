export type * from './core/element/events.js';
export type { GameElement, GameStatus } from './core/element/game-element.js';
export type { GameSave } from './core/model/save.js';

export * from './elements/mystery-room/index.js';
export * from './elements/road-blocks/index.js';
export * from './elements/memory-sketcher/index.js';
export * from './elements/arrow-pathway/index.js';
export * from './elements/cozy-room/index.js';
