// Exports nothing, so that the classic script needs no global.
import './game-tags.js';
