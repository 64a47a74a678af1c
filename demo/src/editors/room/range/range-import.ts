/** A shop's file that has been read: its columns, what cannot be used, and where its products go. */
import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { messageOf, plainText } from '../../../../../src/core/model/index.js';
import { LightElement } from '../../../light-element.js';
import { choiceField, counted } from '../../fields.js';
import { section } from '../../json/controls.js';
import { remarks } from '../../remarks.js';
import type { DecimalMark } from './prices.js';
import { rangeOf, type Range } from './products.js';
import { tableOf, type Role, type Table } from './table.js';

const MOST_BYTES = 5 * 1024 * 1024;
const ROLES: Readonly<Record<Role, string>> = {
  name: 'Name',
  price: 'Price',
  id: 'Product number',
  category: 'Category',
  colors: 'Colours',
  url: 'Link',
  image: 'Picture',
  size: 'Whole size',
  width: 'Width',
  depth: 'Depth',
  height: 'Height',
  currency: 'Currency',
  like: 'Model',
};

export class RangeImport extends LightElement {
  @state() private opened: { name: string; table: Table; mark?: DecimalMark } | undefined;
  @state() private fault = '';

  /** `take` throws where the products do not fit. */
  constructor(private readonly take: (range: Range, how: 'replace' | 'add') => void) {
    super();
  }

  async open(file: File): Promise<void> {
    [this.opened, this.fault] = [undefined, ''];
    try {
      if (file.size > MOST_BYTES) throw new Error('It is larger than the limit of 5 MB.');
      if (/\.(xlsx?|ods|numbers|zip|pdf)$/i.test(file.name))
        throw new Error('Save or export it as CSV first.');
      const table = tableOf(plainText(new Uint8Array(await file.arrayBuffer())));
      this.opened = { name: file.name, table };
    } catch (error) {
      this.fault = `${file.name} was not opened. ${messageOf(error)}`;
    }
    await this.updateComplete;
    this.querySelector<HTMLElement>('.offer')?.focus();
  }

  #accept(range: Range, how: 'replace' | 'add'): void {
    try {
      this.take(range, how);
      [this.opened, this.fault] = [undefined, ''];
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  #renderOffer(opened: NonNullable<RangeImport['opened']>): TemplateResult {
    const { name, table, mark } = opened;
    const range = rangeOf(table, mark);
    const { products, skipped, notes, doubtful } = range;
    const headings = table.headings.map(
      (heading, at) => [String(at), heading || `Column ${at + 1}`] as const,
    );
    const columnField = (role: Role): TemplateResult =>
      choiceField(
        ROLES[role],
        String(table.columns[role] ?? ''),
        [['', 'None'], ...headings],
        (at) => {
          const columns = { ...table.columns, [role]: at ? Number(at) : undefined };
          this.opened = { ...opened, table: { ...table, columns } };
        },
      );
    const [, , ...rarer] = Object.keys(ROLES) as Role[];
    const readings = [
      ['', `${doubtful?.replace(/\D/g, '')}: the mark parts thousands`],
      [doubtful?.includes(',') ? ',' : '.', 'It is a decimal mark'],
    ] as const;
    return html`
      <div class="offer" role="group" aria-labelledby="range" tabindex="-1">
        <p id="range"><b>${name}</b> has ${counted(products.length, 'product')} to use.</p>
        <b>Its columns</b>
        <div class="row">${columnField('name')} ${columnField('price')}</div>
        ${section('Other columns', html`<div class="columns">${rarer.map(columnField)}</div>`)}
        ${doubtful ? choiceField(`“${doubtful}” can be read in two ways`, mark ?? '', readings, (chosen) => (this.opened = { ...opened, mark: chosen ? (chosen as DecimalMark) : undefined })) : nothing}
        ${remarks(`${skipped.length} cannot be used`, skipped, true)}
        ${remarks(`${counted(notes.length, 'cell')} left out`, notes, false)}
        <div class="row">
          <button
            class="button primary"
            ?disabled=${products.length === 0}
            @click=${() => this.#accept(range, 'replace')}
          >
            Replace mine
          </button>
          <button
            class="button"
            ?disabled=${products.length === 0}
            @click=${() => this.#accept(range, 'add')}
          >
            Add to mine
          </button>
          <button class="button" @click=${() => (this.opened = undefined)}>Cancel</button>
        </div>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    return html`
      ${this.opened ? this.#renderOffer(this.opened) : nothing}
      <p class="note bad" role="alert" .textContent=${this.fault}></p>
    `;
  }
}

customElements.define('range-import', RangeImport);
