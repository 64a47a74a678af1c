/** A lazy chunk: the further kinds of puzzle, pictures and feedback. */
export { readFeedback } from '../content/feedback.js';
export { ALL_KINDS } from '../content/kinds/more.js';
export { richForms } from './forms/rich.js';
export { formStyles } from './styles/forms.js';
