/** A shop's export as a table: its separator, its row of headings, and what each column holds. */
import Papa from 'papaparse';
import { bestSeparator, ContentError } from '../../core/model/index.js';
import type { Row } from '../sheets/index.js';

/** What each may be headed, the best first. Shopify's, WooCommerce's and Google's are among them. */
const HEADINGS = {
  name: 'name|title|product name|product title|product|item|bezeichnung|artikelname|produktname|titel|produkt|artikel|nom|désignation|produit|nombre|producto|nome|prodotto|produto|naam|nazwa',
  id: 'sku|variant sku|id|product id|item number|code|handle|artikelnummer|art nr|artikelnr|artikel nr|référence|réf|ref|referencia|código|codice',
  price:
    'price|variant price|regular price|unit price|preis|verkaufspreis|bruttopreis|vk|prix|precio|prezzo|preço|prijs|cena',
  currency: 'currency|währung|devise|moneda|valuta|moeda',
  category:
    'category|categories|type|product type|product category|kategorie|warengruppe|catégorie|categoría|categoria|categorie|kategoria',
  like: 'like|kind',
  colors:
    'colors|colours|color|colour|farben|farbe|couleurs|couleur|colores|colori|colore|cor|kleur|kolor',
  url: 'url|link|product url|external url|permalink|lien|enlace',
  image:
    'image|images|image src|image link|image url|picture|photo|bild|bild url|imagen|immagine|imagem|foto',
  size: 'size|dimensions|maße|masse|abmessungen|größe|medidas|dimensioni|afmetingen|wymiary',
  width: 'width|breite|largeur|ancho|larghezza|largura|breedte',
  depth: 'depth|length|tiefe|länge|profondeur|longueur|fondo|profundidad|profondità|diepte',
  height: 'height|höhe|hauteur|alto|altura|altezza|hoogte',
};
/** A title and some notes may stand above the headings. */
const TOP_ROWS = 20;

export type Role = keyof typeof HEADINGS;
/** Each role's column, from 0. */
export type Columns = Readonly<Partial<Record<Role, number>>>;

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly Row[];
  readonly columns: Columns;
}

/** Without its case, its punctuation, or a unit or currency. */
const bare = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[([].*|\b(in )?(cm|mm|eur|usd|gbp|chf|brutto|ttc)\b/g, '')
    .replace(/\P{L}+/gu, ' ')
    .trim();

function columnsOf(headings: readonly string[]): Columns {
  const names = headings.map(bare);
  const found = Object.entries(HEADINGS).flatMap(([role, known]) => {
    const at = known.split('|').map((name) => names.indexOf(name));
    const column = at.find((each) => each >= 0);
    return column === undefined ? [] : [[role, column]];
  });
  return Object.fromEntries(found) as Columns;
}

function rowsOf(text: string, delimiter: string, preview = 0): Row[] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview })
    .data.map((cells, at) => ({ number: at + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Known headings count most. Where none is known, the first of the widest rows heads the table. */
const fitOf = ({ cells }: Row): number =>
  1000 * Object.keys(columnsOf(cells)).length + cells.filter((cell) => /\p{L}/u.test(cell)).length;

export function tableOf(text: string): Table {
  const headerUnder = (separator: string): Row | undefined =>
    rowsOf(text, separator, TOP_ROWS).sort((a, b) => fitOf(b) - fitOf(a))[0];
  const separator = bestSeparator((each) => fitOf(headerUnder(each) ?? { number: 0, cells: [] }));
  const header = separator && headerUnder(separator);
  const rows = header ? rowsOf(text, separator).filter(({ number }) => number > header.number) : [];
  if (!header || rows.length === 0)
    throw new ContentError(
      'It needs a row of headings, such as Name and Price, and products under them.',
    );
  return { headings: header.cells, rows, columns: columnsOf(header.cells) };
}
