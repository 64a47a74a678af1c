import type { Strings } from '../../../core/model/index.js';

export const strings = {
  keyControls:
    'Draw: Drag, or arrows and Space\nDraw or pin: P\nUndo, redo: Z, Y\nPeek: H\nDone: Enter',
  touchControls: 'Draw: Drag; the ink runs above your finger\nPin: Choose Pin, then tap',
  instructions:
    'Drawing paper. Arrow keys move the pen, faster with Shift. Space lowers and lifts it. P switches between drawing and pins, H peeks, Z undoes, Enter hands the drawing in, Escape pauses.',
  draw: 'Draw',
  pin: 'Pin',
  done: 'Done',
  peek: 'Peek',
  clear: 'Clear',
  ready: 'Show me',
  gotIt: 'Got it',
  studyTime: 'Time to study',

  tipStudy: 'Remember this picture!',
  tipDraw: 'Draw it from memory, then press Done.',
  tipPin: 'Pin the corners. Your line will snap to them.',
  peeked: 'Each peek costs 10 points.',
  tooManyPins: 'There are no pins left.',

  masterpiece: 'Masterpiece!',
  tryAgain: 'Try Again',
  notYet: 'Not quite',
  accuracy: 'Accuracy {percent}%',
  needed: '{percent}% passes',
  afterPeeks: 'Score {score} after peeks',
  faultMissed: 'Missing lines cost the most.',
  faultStray: 'Extra lines cost the most.',
  faultShape: 'Lines out of shape cost the most.',
  faultPlace: 'Its place on the paper cost the most.',
  faultSize: 'Its size cost the most.',
  faultless: 'Hardly a line out of place.',
  matched: 'Matched',
  missed: 'Missed',
  stray: 'Stray',

  breakdown: '{missed}% of the picture was missed, and {stray}% of the ink was stray.',
  penAt: 'Pen {across}% across, {down}% down.',
  penDown: 'Pen down.',
  onPaper: 'Lines: {lines}. Pins: {pins}.',
} satisfies Strings;
