/** The oldest browsers that the games are written for, by MDN's names. docs/browsers.md states them. */
export const OLDEST_BROWSERS = {
  safari: [16, 4],
  safari_ios: [16, 4],
  chrome: [111, 0],
  firefox: [121, 0],
};
