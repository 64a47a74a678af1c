import { html, nothing, type TemplateResult } from 'lit';
import { isObject } from '../../../../src/core/model/index.js';
import { icon } from '../../icons.js';
import { entry, plain, words } from '../json/controls.js';
import { textIn, withFields, type Slot } from '../json/slot.js';

/** Asks the editor to read a file, and to give `use` the picture. */
export class PictureChosen extends Event {
  static readonly TYPE = 'picture-chosen';

  constructor(
    readonly file: File,
    readonly use: (address: string) => void,
  ) {
    super(PictureChosen.TYPE, { bubbles: true });
  }
}

function choose({ target }: Event, use: (address: string) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: 'image/*' });
  input.addEventListener('change', () => {
    const [file] = input.files ?? [];
    if (file) target?.dispatchEvent(new PictureChosen(file, use));
  });
  input.click();
}

/** A picture that is not in the scenario, but on a site. */
export function addressField(holder: Slot): unknown {
  const image = holder.field('image');
  if (textIn(image.value).startsWith('data:')) return nothing;
  return (isObject(image.value) ? words : plain)('Web address of a picture', image, {
    placeholder: 'https://',
  });
}

/** The `image` and `alt` of a question or a choice. */
export function pictureField(holder: Slot): TemplateResult {
  const image = holder.field('image');
  if (!image.value)
    return html`<button class="button quiet" @click=${(event: Event) => choose(event, image.set)}>
      ${icon('picture')} Add a picture
    </button>`;
  const body = html`
    <img class="thumbnail" src=${textIn(image.value)} alt="The picture" />
    ${words('What it shows, for those who cannot see it', holder.field('alt'))}
  `;
  return entry('The picture', body, () =>
    holder.set(withFields(holder.value, { image: undefined, alt: undefined })),
  );
}
