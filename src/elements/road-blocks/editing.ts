/** What the game's editor uses of it. It is private, and no player loads it. */
export { readContent } from './content/read.js';
export { boardOf } from './rules/board.js';
export { slide } from './rules/slide.js';
export type { Tile } from './rules/tiles.js';
