/** A shop's range, and what a room of it costs. */
import type { JsonObject, Text } from '../../../../../core/model/index.js';
import type { Label } from '../../../content/catalog.js';
import type { Color } from '../../../content/colors.js';
import { THOUSANDTHS, type Room } from '../../../rules/room.js';

export interface Product {
  readonly id: string;
  readonly like: string;
  readonly name: Text;
  /** In thousandths. */
  readonly price: number | undefined;
  /** It comes in the first. */
  readonly colors: readonly Color[];
  /** What its items remember of it. */
  readonly label: Label;
  readonly category?: Text;
  readonly url?: string;
  readonly image?: string;
}

export interface Line {
  readonly id: string;
  /** Undefined once it has been withdrawn. */
  readonly product: Product | undefined;
  /** As the room remembers it. */
  readonly name: string;
  count: number;
}

export class Shop {
  readonly #formats = new Map<string, Intl.NumberFormat>();

  constructor(
    readonly products: ReadonlyMap<string, Product>,
    readonly currency: string | undefined,
    /** In thousandths. */
    readonly budget: number | undefined,
  ) {}

  money(thousandths: number, locale: string): string {
    const { currency } = this;
    const format =
      this.#formats.get(locale) ??
      new Intl.NumberFormat(locale, {
        numberingSystem: 'latn',
        ...(currency && { style: 'currency', currency }),
      });
    this.#formats.set(locale, format);
    return format.format(thousandths / THOUSANDTHS);
  }

  /** One for each product in the room, in the order in which they came. */
  lines({ items }: Room): Line[] {
    const lines = new Map<string, Line>();
    for (const { product: label } of items) {
      if (!label) continue;
      const { id, name } = label;
      const line = lines.get(id) ?? { id, name, product: this.products.get(id), count: 0 };
      line.count++;
      lines.set(id, line);
    }
    return [...lines.values()];
  }

  /** In thousandths. What is no longer sold costs nothing. */
  cost(room: Room): number {
    return this.lines(room).reduce(
      (sum, { product, count }) => sum + (product?.price ?? 0) * count,
      0,
    );
  }

  /** What a save adds. */
  totals(room: Room): JsonObject {
    const sold = this.lines(room).filter(({ product }) => product);
    return {
      products: sold.map(({ id, count }) => ({ id, count })),
      cost: this.cost(room) / THOUSANDTHS,
    };
  }
}
