/** Sound, written as notes and synthesised in the browser. */
export { Sound } from './sound.js';
export { hz, phrase, swung, type Note, type SoundBank, type Track, type Voice } from './track.js';
