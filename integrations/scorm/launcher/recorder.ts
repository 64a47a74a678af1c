import type { GameSave } from '../../../src/core/model/index.js';
import type { Values } from '../../../src/tools/packages/index.js';
import { SUSPEND_DATA, type Interaction } from './dialects.js';
import type { Platform } from './platform.js';
import { fit, unpack, type Kept, type Shorten } from './suspend-data.js';

export type Condition = 'recorded' | 'review' | 'notRecorded' | 'offline' | 'tooLarge';

const DONE = ['completed', 'passed'];
/** Values that these fields can have, and that ours never do. A field of text takes `-`. */
const STAND_INS: Values = {
  type: 'performance',
  weighting: '-1',
  result: 'unanticipated',
  min: '1',
  max: '99',
};
const UNBEGUN = ['', 'not attempted', 'unknown', 'browsed'];

/** One pupil's session on a platform. It never lowers a mark or a status, and writes nothing in a review. */
export class Recorder {
  readonly learner: string;
  /** What the last session left, if it can be read. */
  readonly resumed: Kept | undefined;
  readonly isDamaged: boolean;
  readonly isReview: boolean;
  condition: Condition;
  /** The highest so far, and the last that is known to have reached the gradebook. */
  mark: number | undefined;
  confirmedMark: number | undefined;
  isComplete: boolean;
  /** Each at its index. */
  interactions: readonly Interaction[] = [];
  /** The game's, once there is one. */
  shorten: Shorten = () => [];

  #save: GameSave | undefined;
  readonly #firstIndex: number;
  /** How many interactions earlier sessions have written. */
  readonly #earlierCount: number;
  /** What the last commit came to, if it arrives. */
  #outcome: Condition = 'recorded';
  /** A commit has been made since the values were last put to be sent again. */
  #isInDoubt = false;
  #isFinished = false;
  readonly #isUnbegun: boolean;
  /** What the API has taken, and what is known to have reached the server. */
  readonly #written = new Map<string, string>();
  #stored: Map<string, string>;

  constructor(
    private readonly platform: Platform,
    /** Spent in this session so far. */
    private readonly seconds: () => number,
  ) {
    const { names } = platform.dialect;
    const [status, score, text] = [
      platform.get(names.status),
      platform.get(names.score),
      platform.get(SUSPEND_DATA),
    ];
    this.learner = platform.get(names.learner);
    this.isReview =
      /review|browse/.test(platform.get(names.mode)) || platform.get(names.credit) === 'no-credit';
    this.condition = this.isReview ? 'review' : 'recorded';
    this.resumed = unpack(text);
    this.isDamaged = text !== '' && !this.resumed;
    this.#earlierCount = Number(platform.get('cmi.interactions._count')) || 0;
    // The answers of an attempt that version 0.1 began stay where they are.
    this.#firstIndex = this.resumed ? (this.resumed.firstIndex ?? this.#earlierCount) : 0;
    this.isComplete = DONE.includes(status) || this.resumed?.isComplete === true;
    this.mark = Number.isFinite(parseFloat(score)) ? parseFloat(score) : undefined;
    this.confirmedMark = this.mark;
    this.#isUnbegun = UNBEGUN.includes(status);
    this.#written
      .set(names.status, DONE.includes(status) ? 'completed' : status)
      .set(SUSPEND_DATA, text);
    if (this.mark !== undefined) this.#written.set(names.score, String(this.mark));
    this.#stored = new Map([[names.score, '0'], [names.exit, ''], ...this.#written]);
    if (this.#isUnbegun) this.#stored.set(names.status, 'incomplete');
  }

  /** Gives whether the mark has risen. */
  note(save: GameSave, mark: number): boolean {
    this.#save = save;
    const hasMark = mark > 0 || this.isComplete || this.interactions.some(({ first }) => first);
    const rises = this.mark === undefined ? hasMark : mark > this.mark;
    if (rises && !this.isReview) this.mark = mark;
    return rises;
  }

  /** Sends what has changed. A platform may say that it has when it has not: `confirm` or `lose` follows. */
  commit(): void {
    if (this.isReview || this.#isFinished) return;
    const { dialect } = this.platform;
    const { names } = dialect;
    const { mark, isComplete } = this;
    const stored = this.#written.get(SUSPEND_DATA) ?? '';
    const kept = this.#save && { save: this.#save, firstIndex: this.#firstIndex, isComplete };
    const { text, isWhole } = kept
      ? fit(kept, dialect.limit, stored, this.shorten)
      : { text: stored, isWhole: true };
    const isNewMark = mark !== undefined && String(mark) !== this.#written.get(names.score);

    // A platform may do without these.
    this.#write({
      ...(isNewMark && dialect.scale(mark)),
      [names.time]: dialect.duration(this.seconds()),
    });
    this.#writeInteractions();
    const isTaken = this.#write({
      // Also when it is complete, or the platform would drop the state before a review.
      [names.exit]: 'suspend',
      [SUSPEND_DATA]: text,
      ...(isNewMark && { [names.score]: String(mark) }),
      ...(isComplete && dialect.success),
      [names.status]: isComplete ? 'completed' : 'incomplete',
    });
    const isSent = this.platform.commit();
    this.#isInDoubt = true;
    if (!isSent) this.#makeUnsent();
    this.#outcome = !isTaken || !isSent ? 'notRecorded' : isWhole ? 'recorded' : 'tooLarge';
  }

  /** The server could be reached after the last commit. */
  confirm(): void {
    if (this.isReview) return;
    this.condition = this.#outcome;
    if (this.condition === 'notRecorded') return;
    this.#stored = new Map([...this.#stored, ...this.#written]);
    const score = this.#written.get(this.platform.dialect.names.score);
    this.confirmedMark = score === undefined ? undefined : Number(score);
  }

  /** The server cannot be reached, so all since the last `confirm` may have gone nowhere. */
  lose(): void {
    if (this.isReview || this.#isFinished) return;
    this.condition = 'offline';
    if (this.#isInDoubt) this.#makeUnsent();
  }

  finish(): void {
    if (this.#isFinished) return;
    this.commit();
    this.#isFinished = true;
    // Moodle takes a finish for "completed" where there is no status yet, even in a preview.
    if (!(this.isReview && this.#isUnbegun)) this.platform.finish();
  }

  /** Gives whether all were taken. */
  #write(values: Values): boolean {
    let isTaken = true;
    for (const [name, value] of Object.entries(values)) {
      if (this.#written.get(name) === value) continue;
      if (this.platform.set(name, value)) this.#written.set(name, value);
      else isTaken = false;
    }
    return isTaken;
  }

  /** A platform may do without them. */
  #writeInteractions(): void {
    const { dialect } = this.platform;
    for (const [at, interaction] of this.interactions.entries()) {
      const index = this.#firstIndex + at;
      // Since the teacher added a question, another one's answer may stand at this index.
      const cleared = index < this.#earlierCount && !interaction.first && dialect.unanswered;
      const fields = Object.entries({ ...dialect.interaction(interaction), ...cleared });
      const named = fields.map(([name, value]) => [`cmi.interactions.${index}.${name}`, value]);
      this.#write(Object.fromEntries(named) as Values);
    }
  }

  /** Commits other values, which go nowhere either, so that ours count as changes again. */
  #makeUnsent(): void {
    const { platform } = this;
    this.#isInDoubt = false;
    if (!platform.dialect.forgetsFailedCommits) return;
    const unsent = [...this.#written].filter(([name, value]) => this.#stored.get(name) !== value);
    for (const [name] of unsent.filter(([each]) => each !== platform.dialect.names.time))
      platform.set(name, this.#stored.get(name) ?? STAND_INS[name.replace(/.*\./, '')] ?? '-');
    platform.commit();
    for (const [name, value] of unsent) platform.set(name, value);
  }
}
