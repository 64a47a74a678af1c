/** All that SCORM 1.2 and 2004 spell differently. */
import type { Values, Version } from '../../../src/tools/packages/index.js';

export interface Interaction {
  /** Letters, digits, `_`, `.` and `-`. */
  readonly id: string;
  readonly type: 'fill-in' | 'numeric';
  readonly description?: string;
  readonly weight?: number;
  readonly rightAnswer?: string;
  /** Undefined until it has been answered. `share` is from 0 to 1. */
  readonly first?: { readonly response: string; readonly share: number };
}

export type Call = 'initialize' | 'get' | 'set' | 'commit' | 'finish';

export interface Dialect {
  readonly api: string;
  readonly calls: Readonly<Record<Call, string>>;
  readonly names: Readonly<
    Record<'learner' | 'mode' | 'credit' | 'status' | 'score' | 'exit' | 'time', string>
  >;
  /** Of `suspend_data`, in characters. Moodle takes more in 1.2, and others cut it short. */
  readonly limit: number;
  /** Moodle's 1.2 takes a value for sent though its commit failed, and never sends it again. */
  readonly forgetsFailedCommits: boolean;
  /** What goes with the raw score. */
  scale(mark: number): Values;
  /** What goes with the status `completed`. */
  readonly success: Values;
  duration(seconds: number): string;
  /** Its fields, in an order that a platform takes. */
  interaction(interaction: Interaction): Values;
  /** What an interaction has in place of an answer that an earlier session wrote. */
  readonly unanswered: Values;
}

export const SUSPEND_DATA = 'cmi.suspend_data';

const LONGEST_TEXT = 250;

/** One line that no platform takes for markup of its own. Half an emoji would break Moodle's commits. */
const plain = (text: string): string =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/\[([,.:])\]/g, '($1)')
    .trim()
    .replace(/^\{/, ' {')
    .slice(0, LONGEST_TEXT)
    .replace(/\p{Cs}/gu, '');

const twoDigits = (number: number): string => String(number).padStart(2, '0');

function partsOf(seconds: number): [hours: number, minutes: number, seconds: number] {
  const hundredths = Math.round(seconds * 100);
  return [
    Math.floor(hundredths / 360_000),
    Math.floor(hundredths / 6000) % 60,
    (hundredths % 6000) / 100,
  ];
}

const MOST_WEIGHT = 100;

/** In a right answer, some platforms take a leading brace or ten commas for their own syntax. */
const asPattern = (text: string): string =>
  /^ \{|(,[^,]*){10}/.test(text) ? text.trim().replace(/^\{/, '｛').replaceAll(',', '，') : text;

/** The fields that both versions have, under `names` where they differ. */
function fieldsOf(
  { weight, rightAnswer = '', first }: Interaction,
  names: { response: string; wrong: string },
): Values {
  const { response = '', share = 0 } = first ?? {};
  const result = share === 1 ? 'correct' : share === 0 ? names.wrong : share.toFixed(2);
  return {
    ...(weight !== undefined && { weighting: String(Math.min(weight, MOST_WEIGHT)) }),
    ...(plain(rightAnswer) && { 'correct_responses.0.pattern': asPattern(plain(rightAnswer)) }),
    ...(plain(response) && { [names.response]: plain(response) }),
    ...(first && { result }),
  };
}

export const DIALECTS: Readonly<Record<Version, Dialect>> = {
  '1.2': {
    api: 'API',
    calls: {
      initialize: 'LMSInitialize',
      get: 'LMSGetValue',
      set: 'LMSSetValue',
      commit: 'LMSCommit',
      finish: 'LMSFinish',
    },
    names: {
      learner: 'cmi.core.student_id',
      mode: 'cmi.core.lesson_mode',
      credit: 'cmi.core.credit',
      status: 'cmi.core.lesson_status',
      score: 'cmi.core.score.raw',
      exit: 'cmi.core.exit',
      time: 'cmi.core.session_time',
    },
    limit: 4096,
    forgetsFailedCommits: true,
    scale: () => ({ 'cmi.core.score.min': '0', 'cmi.core.score.max': '100' }),
    success: {},
    unanswered: { student_response: '', result: 'neutral' },
    duration(total) {
      const [hours, minutes, seconds] = partsOf(total);
      return `${twoDigits(hours)}:${twoDigits(minutes)}:${seconds.toFixed(2).padStart(5, '0')}`;
    },
    interaction: (interaction) => ({
      id: interaction.id,
      type: interaction.type,
      ...fieldsOf(interaction, { response: 'student_response', wrong: 'wrong' }),
    }),
  },
  '2004': {
    api: 'API_1484_11',
    calls: {
      initialize: 'Initialize',
      get: 'GetValue',
      set: 'SetValue',
      commit: 'Commit',
      finish: 'Terminate',
    },
    names: {
      learner: 'cmi.learner_id',
      mode: 'cmi.mode',
      credit: 'cmi.credit',
      status: 'cmi.completion_status',
      score: 'cmi.score.raw',
      exit: 'cmi.exit',
      time: 'cmi.session_time',
    },
    limit: 64_000,
    forgetsFailedCommits: false,
    scale: (mark) => ({
      'cmi.score.min': '0',
      'cmi.score.max': '100',
      'cmi.score.scaled': String(mark / 100),
    }),
    success: { 'cmi.success_status': 'passed' },
    unanswered: { learner_response: '', result: 'neutral' },
    duration(total) {
      const [hours, minutes, seconds] = partsOf(total);
      return `PT${hours}H${minutes}M${seconds}S`;
    },
    interaction: ({ id, type, description = '', rightAnswer, ...rest }) => ({
      id,
      // Some platforms take a short answer's commas for a list, of at most ten.
      type: type === 'fill-in' ? 'long-fill-in' : type,
      ...(plain(description) && { description: plain(description) }),
      // And some refuse any comma in a long one's right answer.
      ...fieldsOf(
        { id, type, ...rest, rightAnswer: rightAnswer?.replaceAll(',', '，') },
        { response: 'learner_response', wrong: 'incorrect' },
      ),
    }),
  },
};
