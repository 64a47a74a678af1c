/** The questions of a draft, of which one is open. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { range } from '../../../../src/core/model/index.js';
import { MAX_BANK } from '../../../../src/elements/mystery-room/editing.js';
import { icon } from '../../icons.js';
import { iconButton, without } from '../fields.js';
import { arranged, withPuzzles } from './arrange.js';
import { headlineOf, puzzlesIn, type ScenarioDraft } from './draft.js';
import { fieldOf, textIn } from '../json/slot.js';

export interface ListActions {
  readonly show: (at: number) => void;
  readonly edit: (change: Partial<ScenarioDraft>) => void;
  /** After a question has been added. */
  readonly focusForm: () => void;
}

export function questionList(
  { scenario, open }: ScenarioDraft,
  { show, edit, focusForm }: ListActions,
): TemplateResult {
  const puzzles = puzzlesIn(scenario);
  const order = range(puzzles.length);
  const isFull = puzzles.length >= MAX_BANK;
  const arrange = (positions: readonly number[], opened: number): void =>
    edit({ scenario: arranged(scenario, positions), open: opened });
  const moveTo = (to: number): void => arrange(without(order, open).toSpliced(to, 0, open), to);
  const remove = (): void =>
    puzzles.length > 1
      ? arrange(without(order, open), Math.min(open, puzzles.length - 2))
      : edit({ scenario: withPuzzles(scenario, [{}]) });
  const add = (): void => {
    edit({ scenario: withPuzzles(scenario, [...puzzles, {}]), open: puzzles.length });
    focusForm();
  };
  const rows = puzzles.map((puzzle, at) => {
    const image = textIn(fieldOf(puzzle, 'image'));
    return html`<label>
      <input
        type="radio"
        name="open-question"
        .checked=${live(at === open)}
        @change=${() => show(at)}
      />
      <b>${at + 1}</b>
      <span class="line" dir="auto">${headlineOf(puzzle) || 'A new question'}</span>
      ${image.startsWith('data:') ? html`<img src=${image} alt="" loading="lazy" />` : nothing}
    </label>`;
  });
  const name = `question ${open + 1}`;
  return html`
    <div class="scroller questions" role="radiogroup" aria-label="Question to edit">${rows}</div>
    <div class="row spread">
      <button class="button" ?disabled=${isFull} @click=${add}>
        ${icon('plus')} Add a question
      </button>
      <div class="row">
        ${iconButton('up', `Move ${name} up`, () => moveTo(open - 1), open === 0)}
        ${iconButton('down', `Move ${name} down`, () => moveTo(open + 1), open === puzzles.length - 1)}
        ${iconButton('copy', `Duplicate ${name}`, () => arrange(order.toSpliced(open, 0, open), open + 1), isFull)}
        ${iconButton('trash', `Delete ${name}`, remove)}
      </div>
    </div>
  `;
}
