import { playSuite } from './play.js';

/** The public contract, which every tag must keep. `driver` comes from test/games/. */
export function contractSuite(driver) {
  describe(`the contract, for <${driver.tag}>`, () => {
    playSuite(driver);
  });
}
