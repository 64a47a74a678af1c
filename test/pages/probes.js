import { playerOn } from './player.js';

/** Runs in the page before its own scripts, and counts what a game costs it in `window.probe`. */
export function installProbes() {
  const probe = (window.probe = {
    frames: 0,
    drawCalls: 0,
    mostDrawCalls: 0,
    programs: 0,
    contexts: [],
    audioContexts: 0,
    audio: [],
    sounds: [],
    buzzes: [],
  });
  const wrap = (owner, name, before) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      before.call(this, result, ...values);
      return result;
    };
  };

  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame((time) => {
      probe.frames++;
      probe.lastFrameTime = performance.now();
      probe.drawCalls = 0;
      callback(time);
      probe.mostDrawCalls = Math.max(probe.mostDrawCalls, probe.drawCalls);
    });
  for (const name of [
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    wrap(WebGL2RenderingContext.prototype, name, () => probe.drawCalls++);
  }
  wrap(WebGL2RenderingContext.prototype, 'linkProgram', () => probe.programs++);
  wrap(HTMLCanvasElement.prototype, 'getContext', (context, kind) => {
    if (kind === 'webgl2' && context && !probe.contexts.includes(context))
      probe.contexts.push(context);
  });
  wrap(AudioBufferSourceNode.prototype, 'start', function () {
    if (!probe.audio.includes(this.context)) probe.audio.push(this.context);
    const sound = { seconds: this.buffer.duration, loop: this.loop, playing: true };
    probe.sounds.push(sound);
    this.addEventListener('ended', () => (sound.playing = false));
  });
  window.AudioContext = class extends AudioContext {
    constructor(...values) {
      super(...values);
      probe.audioContexts++;
    }
  };
  navigator.vibrate = (pattern) => probe.buzzes.push(pattern) > 0;
}

/** Waits until no frame has been drawn for a while. A game that never settles times out. */
export function settled(page) {
  return page.waitForFunction(
    () => performance.now() - (window.probe.lastFrameTime ?? 0) > 1500,
    null,
    { polling: 100 },
  );
}

export function musicPlaying(page, wanted = true) {
  const isPlaying = (wanted) =>
    window.probe.sounds.some(({ playing, seconds }) => playing && seconds > 10) === wanted;
  return page.waitForFunction(isPlaying, wanted, { polling: 50 });
}

/** Runs in the page before its own scripts. */
export function trackTimers() {
  const { setTimeout, clearTimeout } = window;
  const pending = (window.pendingTimers = new Set());
  window.setTimeout = (callback, delay, ...values) => {
    const id = setTimeout(() => (pending.delete(id), callback(...values)), delay);
    // Not Howler's half minute until it suspends an idle context.
    if (delay < 30_000) pending.add(id);
    return id;
  };
  window.clearTimeout = (id) => (pending.delete(id), clearTimeout(id));
}

/** With `trackTimers`: waits until all that was put off, such as freeing a removed scene, is done. */
export function timersDone(page) {
  return playerOn(page, 'html').until(() => window.pendingTimers.size === 0);
}
