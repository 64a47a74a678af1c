// Exports nothing, so that the classic script needs no global.
import './standalone-languages.js';
import './game-tags.js';
