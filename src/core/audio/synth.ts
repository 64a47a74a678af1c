import { Random, type Job } from '../model/index.js';
import type { Note, Track, Voice } from './track.js';

export const SAMPLE_RATE = 24_000;

const TAU = Math.PI * 2;
const DEFAULT_ATTACK = 0.003;
const DEFAULT_RELEASE = 0.02;
const REVERB_TAIL_SECONDS = 1.6;
/** Samples between chances to let the page breathe. */
const SLICE = 16_384;

type Signal = (input: number) => number;

const toSamples = (seconds: number): number => Math.round(seconds * SAMPLE_RATE);

export function* synthesise(track: Track): Job<Float32Array> {
  const { notes, loopSeconds, reverb = 0 } = track;
  const ends = notes.map(
    (note) => (note.at ?? 0) + note.seconds + (note.release ?? DEFAULT_RELEASE),
  );
  const seconds = Math.max(loopSeconds ?? 0, ...ends) + (reverb > 0 ? REVERB_TAIL_SECONDS : 0);
  let samples: Float32Array = new Float32Array(toSamples(seconds) + 1);
  const random = new Random('synth');
  for (const note of notes) yield* addNote(samples, note, random);
  if (reverb > 0) yield* addReverb(samples, reverb);
  if (loopSeconds !== undefined) samples = foldIntoLoop(samples, toSamples(loopSeconds));
  yield;
  normalise(samples, track.peak);
  return samples;
}

function* addNote(samples: Float32Array, note: Note, random: Random): Job<void> {
  const {
    at = 0,
    seconds,
    pitch = 440,
    glideTo = pitch,
    gain = 1,
    decay = Infinity,
    fm,
    vibrato,
  } = note;
  const attack = toSamples(note.attack ?? DEFAULT_ATTACK) + 1;
  const release = toSamples(note.release ?? DEFAULT_RELEASE) + 1;
  const held = toSamples(seconds);
  const start = toSamples(at);
  const length = Math.min(held + release, samples.length - start);
  const oscillator = createOscillator(note.wave, pitch, random);
  const filter = note.filter && createFilter(note.filter, held);
  const glide = (glideTo / pitch) ** (1 / held);
  const fade = Math.exp(-1 / (decay * SAMPLE_RATE));
  const fmFade = Math.exp(-1 / ((fm?.decay ?? Infinity) * SAMPLE_RATE));

  let frequency = pitch / SAMPLE_RATE;
  let phase = 0;
  let level = gain;
  let fmDepth = (fm?.depth ?? 0) / TAU;
  for (let index = 0; index < length; index++) {
    const wobble = vibrato
      ? vibrato.depth * Math.sin((TAU * vibrato.rate * index) / SAMPLE_RATE)
      : 0;
    phase += frequency * (1 + wobble);
    const raw = oscillator(fm ? phase + fmDepth * Math.sin(TAU * phase * fm.ratio) : phase);
    const envelope = Math.min(1, index / attack) * Math.min(1, (length - 1 - index) / release) ** 2;
    samples[start + index] =
      (samples[start + index] ?? 0) + (filter ? filter(raw) : raw) * envelope * level;
    if (index < held) frequency *= glide;
    level *= fade;
    fmDepth *= fmFade;
    if (index % SLICE === 0) yield;
  }
}

/** Gives a wave's value at a phase, which is counted in cycles. */
function createOscillator(wave: Voice['wave'], pitch: number, random: Random): Signal {
  switch (wave) {
    case 'sine':
      return (phase) => Math.sin(TAU * phase);
    case 'triangle':
      return (phase) => 4 * Math.abs(phase - Math.floor(phase) - 0.5) - 1;
    case 'square':
      // Rounded corners keep overtones from folding back as noise.
      return (phase) => Math.tanh(6 * Math.sin(TAU * phase));
    case 'saw':
      return (phase) => {
        const ramp = 2 * (phase - Math.floor(phase)) - 1;
        return 1.2 * (ramp - ramp ** 15);
      };
    case 'noise':
      return () => random.between(-1, 1);
    case 'pluck':
      return createString(pitch, random);
  }
}

/** Karplus and Strong's string: a burst of noise, smoothed a little on each trip along it. */
function createString(pitch: number, random: Random): Signal {
  const period = SAMPLE_RATE / pitch - 0.5;
  const size = Math.floor(period - 0.1);
  // An all-pass stage adds the part of a sample that keeps high notes in tune.
  const tuning = (1 - (period - size)) / (1 + (period - size));
  const burst = Array.from({ length: size }, () => random.between(-1, 1));
  const mean = burst.reduce((sum, value) => sum + value, 0) / size;
  const string = burst.map((value) => value - mean);
  let [position, previous, lastIn, lastOut] = [0, 0, 0, 0];
  return () => {
    const value = string[position] ?? 0;
    const smoothed = (value + previous) / 2;
    lastOut = tuning * (smoothed - lastOut) + lastIn;
    lastIn = smoothed;
    previous = value;
    string[position] = lastOut;
    position = (position + 1) % size;
    return value;
  };
}

/** A state-variable filter, which stays stable while its frequency sweeps. */
function createFilter(
  { type, at, to = at, q = 0.7 }: NonNullable<Voice['filter']>,
  length: number,
): Signal {
  const warp = (frequency: number): number =>
    Math.tan(Math.PI * Math.min(frequency / SAMPLE_RATE, 0.47));
  const sweep = (warp(to) / warp(at)) ** (1 / length);
  let [slope, bandState, lowState, remaining] = [warp(at), 0, 0, length];
  return (input) => {
    const high = (input - (1 / q + slope) * bandState - lowState) / (1 + slope * (slope + 1 / q));
    const band = slope * high + bandState;
    const low = slope * band + lowState;
    bandState = slope * high + band;
    lowState = slope * band + low;
    if (remaining-- > 0) slope *= sweep;
    return type === 'low' ? low : type === 'high' ? high : band / q;
  };
}

/** Schroeder's room: damped echoes side by side, at lengths that share no rhythm. */
function* addReverb(samples: Float32Array, amount: number): Job<void> {
  const dry = samples.slice();
  for (const delay of [887, 1051, 1237, 1429, 1663, 1879]) {
    const line = new Float32Array(delay);
    const feedback = 0.001 ** (delay / toSamples(REVERB_TAIL_SECONDS));
    let damped = 0;
    for (let index = 0; index < samples.length; index++) {
      const echo = line[index % delay] ?? 0;
      damped += (echo - damped) * 0.55;
      line[index % delay] = (dry[index] ?? 0) + damped * feedback;
      samples[index] = (samples[index] ?? 0) + (echo * amount) / 4;
      if (index % (SLICE * 8) === 0) yield;
    }
  }
}

function foldIntoLoop(samples: Float32Array, length: number): Float32Array {
  const loop = samples.slice(0, length);
  for (let index = length; index < samples.length; index++) {
    loop[index % length] = (loop[index % length] ?? 0) + (samples[index] ?? 0);
  }
  return loop;
}

function normalise(samples: Float32Array, peak: number): void {
  let loudest = 1e-9;
  for (let index = 0; index < samples.length; index++)
    loudest = Math.max(loudest, Math.abs(samples[index] ?? 0));
  for (let index = 0; index < samples.length; index++)
    samples[index] = ((samples[index] ?? 0) * peak) / loudest;
}
