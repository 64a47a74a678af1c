/** What a plain quiz does without: further kinds of question, pictures, feedback, variables and locks. */
export { readFeedback } from './content/feedback.js';
export { ALL_KINDS } from './content/kinds/index.js';
export { lockReader } from './content/locks/index.js';
export { variantReader } from './content/variants/index.js';
export { Adventure } from './hud/adventure/index.js';
export { adventureStyles } from './hud/adventure/styles.js';
export { richForms } from './hud/forms/index.js';
export { formStyles } from './hud/forms/styles.js';
