import { localise, type Report } from '../../../core/model/index.js';
import type { Control, Option, Reply } from '../content/kinds/kind.js';
import type { Scenario } from '../content/scenario.js';
import type { RoomState } from './state.js';

/** What the entry of a reply at this place is a position among. Undefined where it is typed. */
function optionsAt(control: Control | undefined, at: number): readonly Option[] | undefined {
  if (control?.type === 'passage') return optionsAt(control.blanks[at], 0);
  if (control?.type === 'rows') return control.menu.options;
  return control && 'options' in control ? control.options : undefined;
}

/** An answer that has just been marked, in the words that the player saw. */
export function answerReport(
  { puzzles }: Scenario,
  { puzzleSolved }: RoomState,
  { index, given, lang = 'en' }: { index: number; given: string | Reply; lang?: string },
): Report | undefined {
  const puzzle = puzzles[index];
  if (!puzzle) return undefined;
  const { id, number, question, control } = puzzle;
  return {
    type: 'game-answer',
    id,
    number,
    question: localise(question, lang),
    given: [given].flat().map((entry, at) => {
      const option = optionsAt(control, at)?.[Number(entry)];
      return localise(option?.text ?? option?.picture?.alt ?? entry, lang);
    }),
    right: puzzleSolved[index] === true,
  };
}
