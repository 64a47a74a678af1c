/** Every work goes by every route. README.md says how to add a row or a column. */
import { handIn, offlinePage } from './routes/files.js';
import { scorm } from './routes/scorm.js';
import { iframe, module, tag } from './routes/snippets.js';
import { wordpress } from './routes/wordpress.js';
import { daily } from './works/daily.js';
import { quiz } from './works/quiz.js';
import { shop } from './works/shop.js';

const [smallShop, largeShop] = [shop(2), shop(6)];

export const WORKS = [quiz, smallShop, largeShop, daily];

/** WordPress is a column too, which test/wordpress/ runs. */
export const ROUTES = [tag, module, iframe, offlinePage, handIn, scorm('1.2'), scorm('2004')];

/** The only cells where the editor may name a limit: what it `says`, and what the route `lacks`. */
export const LIMITS = [
  { work: smallShop, routes: [iframe], lacks: 'content', says: /can hold .* MB/ },
  { work: largeShop, routes: [iframe, wordpress], lacks: 'content', says: /can hold .* MB/ },
  { work: daily, routes: [iframe], lacks: 'winLine', says: /winner/ },
];
