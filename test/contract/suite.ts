// The built files, as a host gets them.
import '../../dist/game-tags.js';
import { resizeWindow } from '../support/page.js';
import { attributesSuite } from './attributes.js';
import { contentSuite } from './content.js';
import { hostPageSuite } from './host-page.js';
import { hostingSuite } from './hosting.js';
import { keyboardSuite } from './keyboard.js';
import { layoutSuite } from './layout.js';
import { levelsSuite } from './levels.js';
import { loadingSuite } from './loading.js';
import { pausingSuite } from './pausing.js';
import { playSuite } from './play.js';
import { pointingSuite } from './pointing.js';
import { savesSuite } from './saves.js';
import { slipsSuite } from './slips.js';

/** The public contract, which every tag must keep. `driver` comes from test/games/. */
export function contractSuite(driver) {
  describe(`the contract, for <${driver.tag}>`, () => {
    // A quarter of the pixels, as software WebGL takes its time over each.
    beforeEach(() => devicePixelRatio === 0.5 || resizeWindow(800, 600, 0.5));

    loadingSuite(driver);
    contentSuite(driver);
    attributesSuite(driver);
    levelsSuite(driver);
    playSuite(driver);
    pausingSuite(driver);
    savesSuite(driver);
    slipsSuite(driver);
    hostingSuite(driver);
    layoutSuite(driver);
    hostPageSuite(driver);
    keyboardSuite(driver);
    pointingSuite(driver);
  });
}
