import { css, html } from 'lit';
import { property } from 'lit/decorators/property.js';
import {
  coerced,
  DailyElement,
  define,
  toNumberIfPossible,
  type EventsWith,
  type Shell,
} from '../../core/element/index.js';
import type { AttributeReader } from '../../core/model/index.js';
import type { MemorySketcherFigures, MemorySketcherState } from './content/format.js';
import { card } from './locales/card.js';

export type * from './content/format.js';
export type MemorySketcherEventMap = EventsWith<MemorySketcherFigures>;

const STUDY_SECONDS = 5;
const PASS_MARK = 80;

const shell: Shell = {
  tag: 'memory-sketcher',
  card,
  emblem: html`
    <svg viewBox="0 0 120 100" fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d="m16 11 78-7 8 85-78 7z" fill="#fffaf0" />
      <path
        d="m57 24 8 19h20L69 56l7 20-18-12-16 14 5-21-17-11 20-2z"
        stroke="#1d4fc4"
        stroke-width="3"
      />
      <path d="m77 76 9-9" stroke="#1b2440" stroke-width="4" />
      <path d="m87 66 26-26" stroke="#2563eb" stroke-width="11" />
    </svg>
  `,
  theme: css`
    .frame {
      --theme-accent: #2458d8;
      --theme-text: #33291f;
      --theme-surface: #fffaf0;
      --dark-surface: #2a2521;
      --dark-text: #f7f0e4;
      --theme-backdrop: radial-gradient(circle at 50% 40%, #c8925a, #8f5d33);
    }
  `,
  importLocales: () => import('./locales/load.js'),
  importGame: () => import('./game.js'),
};

/**
 * A drawing game: study a picture for a few seconds, then draw it from memory.
 *
 * @tagname memory-sketcher
 */
export class MemorySketcher extends DailyElement<MemorySketcherEventMap, MemorySketcherState> {
  /** How many seconds the picture is shown for. */
  @property({ attribute: 'study-time' }) @coerced(toNumberIfPossible) studyTime: number | string =
    STUDY_SECONDS;

  /** The lowest accuracy that wins, from 0 to 100. */
  @property({ attribute: 'pass-mark' }) @coerced(toNumberIfPossible) passMark: number | string =
    PASS_MARK;

  constructor() {
    super(shell);
  }

  /** @internal */
  protected override readOptions(read: AttributeReader): object {
    return {
      studyTime:
        read.number('study-time', this.studyTime, { min: 0.1, max: 3600 }) ?? STUDY_SECONDS,
      passMark:
        read.number('pass-mark', this.passMark, { min: 0, max: 100, whole: true }) ?? PASS_MARK,
    };
  }
}

define(shell.tag, MemorySketcher);

declare global {
  interface HTMLElementTagNameMap {
    'memory-sketcher': MemorySketcher;
  }
}
