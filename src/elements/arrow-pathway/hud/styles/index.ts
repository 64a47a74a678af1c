import { bar, buttons } from './controls.js';
import { layout } from './layout.js';
import { landscape, shortPortrait, shortTitle } from './shapes.js';

export const styles = [layout, buttons, bar, shortPortrait, landscape, shortTitle];
