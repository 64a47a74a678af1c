/** Buttons, dialogs, messages and the pause menu. */
export { iconButton, textButton, type ButtonPlan } from './button.js';
export {
  expandButton,
  hintButton,
  muteButton,
  pauseButton,
  redoButton,
  toastMessage,
  undoButton,
} from './controls.js';
export { icon } from './icon.js';
export { ICONS } from './icons.js';
export { boardStrings, parCount, placeOf, type Tally } from './levels/board.js';
export { Ceremony } from './levels/ceremony.js';
export { levelHudStyles } from './levels/hud-styles.js';
export { levelsButton } from './levels/level-menu.js';
export { MAX_STARS, starRow, starsFor, type StarScores } from './levels/stars.js';
export { levelStyles } from './levels/styles.js';
export { levelTitle, topBar } from './levels/top-bar.js';
export { onwardButton } from './levels/win-panel.js';
export { screen } from './screen.js';
export { CORE_STRINGS, type CoreStringName } from './strings.js';
export { hudStyles } from './styles.js';
