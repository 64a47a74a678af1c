// What this exports reaches only the script's own loader of chunks, and makes no global.
import './standalone-languages.js';
import './game-tags.js';

export { fetchChunk } from './standalone-chunks.js';
