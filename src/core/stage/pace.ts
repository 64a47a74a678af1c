const SCALES = [1, 0.75, 0.55];
const SLOW_FRAME_SECONDS = 1 / 24;
const QUICK_FRAME_SECONDS = 1 / 50;
const SLOW_FRAMES_TO_STEP_DOWN = 4;
const QUICK_FRAMES_TO_STEP_UP = 180;

/** Watches how long frames take, and steps the resolution of moving pictures down and up. */
export class Pace {
  #step = 0;
  #slowFrames = 0;
  #quickFrames = 0;

  /** The share of the full resolution to draw at. */
  get scale(): number {
    return SCALES[this.#step] ?? 1;
  }

  /** There is no lower resolution left to try. */
  get exhausted(): boolean {
    return this.#step === SCALES.length - 1;
  }

  record(seconds: number): void {
    this.#slowFrames = seconds > SLOW_FRAME_SECONDS ? this.#slowFrames + 1 : 0;
    this.#quickFrames = seconds < QUICK_FRAME_SECONDS ? this.#quickFrames + 1 : 0;
    if (this.#slowFrames >= SLOW_FRAMES_TO_STEP_DOWN && !this.exhausted)
      this.#moveTo(this.#step + 1);
    if (this.#quickFrames >= QUICK_FRAMES_TO_STEP_UP && this.#step > 0)
      this.#moveTo(this.#step - 1);
  }

  #moveTo(step: number): void {
    this.#step = step;
    this.#slowFrames = this.#quickFrames = 0;
  }
}
