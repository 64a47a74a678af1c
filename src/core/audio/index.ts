/** Sound, written as notes and synthesised in the browser. */
export { Sound } from './sound.js';
export {
  bandPass,
  highPass,
  hz,
  lowPass,
  noise,
  phrase,
  swung,
  tone,
  type Note,
  type SoundBank,
  type Track,
  type Voice,
} from './track.js';
