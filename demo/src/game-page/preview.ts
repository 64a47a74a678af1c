import { slotMarkup, type Values } from '../../../src/tools/packages/index.js';
import { GameElement } from '../../../src/core/element/index.js';
import '../../../src/game-tags.js';

/** These only matter as a tag arrives on a page, so it takes a new tag to show what they do. */
const ON_ARRIVAL = ['loading', 'autostart'];

function eachChange(
  before: Values,
  after: Values,
  apply: (name: string, value?: string) => void,
): void {
  for (const name of Object.keys({ ...before, ...after }))
    if (before[name] !== after[name]) apply(name, after[name]);
}

/** The live tag, kept in step with the visitor's settings. */
export class Preview {
  element: GameElement;
  #attributes: Values = {};
  #theme: Values = {};
  #slots = '';

  constructor(private readonly tag: string) {
    this.element = this.#create();
  }

  #create(): GameElement {
    const element = document.createElement(this.tag);
    if (!(element instanceof GameElement)) throw new Error(`<${this.tag}> is not a game.`);
    element.className = 'live-game';
    return element as GameElement;
  }

  show(attributes: Values, theme: Values): void {
    if (ON_ARRIVAL.some((name) => attributes[name] !== this.#attributes[name])) {
      this.element = this.#create();
      this.#attributes = this.#theme = {};
      this.#slots = '';
    }
    const { element } = this;
    eachChange(this.#attributes, attributes, (name, value) =>
      value === undefined ? element.removeAttribute(name) : element.setAttribute(name, value),
    );
    eachChange(this.#theme, theme, (name, value) => element.style.setProperty(name, value ?? null));
    // A pupil's answers outlast an edit, but its author wants to try the questions again.
    const { config, project } = this.#attributes;
    const isEdited =
      config !== undefined && config !== attributes.config && project === attributes.project;
    if (isEdited && this.tag === 'mystery-room') element.reset();
    this.#attributes = attributes;
    this.#theme = theme;
  }

  showSlots(slots: Values): void {
    const markup = slotMarkup(slots).join('');
    if (markup !== this.#slots) this.element.innerHTML = this.#slots = markup;
  }

  async play(): Promise<void> {
    const { element } = this;
    // At once, as a game that is out of view pauses itself.
    element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
    await element.start();
    if (element.status === 'won') element.restart();
    element.resume();
  }
}
