/** Pointers, swipes, keys and haptics. */
export { DIRECTION_KEYS, swipes } from './directions.js';
export { fenceGestures } from './gesture-fence.js';
export { vibrate } from './haptics.js';
export { Keyboard, letterOf } from './keyboard.js';
export { Pointers, type Pointer, type PointerHandlers } from './pointers.js';
export { PressGuard } from './press-guard.js';
export { moveFocus } from './roving-focus.js';
