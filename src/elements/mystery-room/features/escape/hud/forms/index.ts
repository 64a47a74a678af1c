import type { Control } from '../../../../content/kinds/kind.js';
import { BlanksForm } from './blanks.js';
import type { Form, FormContext, RichForms } from '../../../../hud/forms/form.js';
import { Pictures } from './gallery.js';
import { fitMenu } from './option.js';
import { SorterForm } from './sorter.js';
import { TicksForm } from './ticks.js';

function makeForm(context: FormContext, control: Control): Form | undefined {
  switch (control.type) {
    case 'menu':
      // Choices that name each other are read side by side.
      return fitMenu(context, control.options) && !control.options[0]?.label
        ? undefined
        : new TicksForm(context, control.options, false);
    case 'ticks':
      return new TicksForm(context, control.options, true);
    case 'sorter':
      return new SorterForm(context, control.options);
    case 'rows':
    case 'passage':
      return new BlanksForm(context, control);
    case 'text':
    case 'keypad':
      return undefined;
  }
}

/** A player who goes to look at a clue comes back to the answer as they left it. */
const keptForms = new WeakMap<Control, Form | undefined>();

export const richForms: RichForms = {
  formFor: (context, control) =>
    keptForms.get(control) ?? keptForms.set(control, makeForm(context, control)).get(control),
  forget: (control) => void keptForms.delete(control),
  gallery: (context, puzzleId) => new Pictures(context, puzzleId),
};
