import { html, nothing, type TemplateResult } from 'lit';
import { readScenario } from '../../../src/elements/mystery-room/content/read.js';
import { MAX_PUZZLES } from '../../../src/elements/mystery-room/content/read-puzzle.js';
import type { JsonObject } from '../../../src/core/model/index.js';
import { icon } from '../icons.js';
import { Editor, type EditorHost, type Playable } from './editor.js';
import {
  choiceField,
  counted,
  iconButton,
  linesField,
  stepper,
  textField,
  without,
} from './fields.js';

interface Question {
  readonly question: string;
  readonly kind: string;
  /** These three have an entry on each line. */
  readonly answers: string;
  readonly wrong: string;
  readonly hints: string;
}

interface Quiz {
  readonly questions: readonly Question[];
  readonly hints: number;
  readonly closing: string;
}

const KINDS = [
  ['typed', 'Typing'],
  ['choice', 'Choosing'],
  ['keypad', 'A keypad code'],
] as const;
const BLANK: Question = { question: '', kind: 'typed', answers: '', wrong: '', hints: '' };
const FIRST: Quiz = {
  questions: [
    {
      ...BLANK,
      question: 'What is 9 × 6?',
      answers: '54\nfifty-four',
      hints: 'Ten sixes, less one six.',
    },
  ],
  hints: 3,
  closing: '',
};

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

function toPuzzle({ question, kind, answers, wrong, hints }: Question, index: number): JsonObject {
  const answer = linesOf(answers);
  if (!question.trim()) throw new Error(`Question ${index + 1} is empty.`);
  if (answer.length === 0) throw new Error(`Question ${index + 1} needs a right answer.`);
  if (kind === 'choice' && linesOf(wrong).length === 0)
    throw new Error(`Question ${index + 1} needs a wrong answer.`);
  // Sorted, so that the right one is not always first.
  const choices = [...new Set([...answer, ...linesOf(wrong)])].sort((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  return {
    question: question.trim(),
    kind,
    ...(kind === 'choice' && { choices }),
    answer,
    ...(hints.trim() && { hints: linesOf(hints) }),
  };
}

export default class QuestionEditor extends Editor<Quiz> {
  constructor(host: EditorHost) {
    super(host, FIRST);
  }

  protected override check(): Playable {
    const { questions, hints, closing } = this.draft;
    const content = { puzzles: questions.map(toPuzzle), hints, ...(closing.trim() && { closing }) };
    readScenario(content);
    return {
      content,
      summary: `Ready: ${counted(questions.length, 'question')} and a locked door.`,
    };
  }

  async #add(): Promise<void> {
    this.edit({ questions: [...this.draft.questions, BLANK] });
    await this.updateComplete;
    this.querySelector<HTMLElement>('fieldset:last-of-type textarea')?.focus();
  }

  #renderQuestion(question: Question, index: number): TemplateResult {
    const { questions } = this.draft;
    const change = (name: keyof Question) => (value: string, field: unknown) =>
      this.edit({ questions: questions.with(index, { ...question, [name]: value }) }, field);
    const remove = (): void => this.edit({ questions: without(questions, index) });
    return html`
      <fieldset>
        <legend>Question ${index + 1}</legend>
        ${linesField('What it asks', question.question, change('question'))}
        <div class="row">
          ${choiceField('Answered by', question.kind, KINDS, change('kind'))}
          ${iconButton('trash', `Delete question ${index + 1}`, remove, questions.length === 1)}
        </div>
        ${linesField('Right answers, one on a line', question.answers, change('answers'))}
        ${question.kind === 'choice' ? linesField('Wrong answers, one on a line', question.wrong, change('wrong')) : nothing}
        ${linesField('Hints, one on a line', question.hints, change('hints'))}
      </fieldset>
    `;
  }

  protected override renderForm(): TemplateResult {
    const { questions, hints, closing } = this.draft;
    return html`
      <p class="hint">
        Each question becomes a note in one of the rooms. Answering them all opens the box that
        holds the key.
      </p>
      ${questions.map((question, index) => this.#renderQuestion(question, index))}
      <div class="row spread">
        <button
          class="button"
          ?disabled=${questions.length >= MAX_PUZZLES}
          @click=${() => this.#add()}
        >
          ${icon('plus')} Add a question
        </button>
        ${stepper('Hints', hints, [0, 10], (count) => this.edit({ hints: count }))}
      </div>
      ${textField('Words for those who escape', closing, (text, field) => this.edit({ closing: text }, field), 'Optional')}
    `;
  }
}

customElements.define('question-editor', QuestionEditor);
