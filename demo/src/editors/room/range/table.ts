/** A shop's export as a table: its separator, its row of headings, and what each column holds. */
import Papa from 'papaparse';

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
const SEPARATORS = [';', '\t', ',', '|'];
/** A title and some notes may stand above the headings. */
const TOP_ROWS = 20;

export type Role = keyof typeof HEADINGS;
/** Each role's column, from 0. */
export type Columns = Readonly<Partial<Record<Role, number>>>;

export interface Row {
  /** As the spreadsheet numbers it. */
  readonly number: number;
  readonly cells: readonly string[];
}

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

export function tableOf(written: string): Table {
  const text = written.replace(/^"?sep=."?\n/i, ''); // Excel's note of its own separator
  const [best] = SEPARATORS.flatMap((separator) =>
    rowsOf(text, separator, TOP_ROWS).map((row) => ({ separator, row, fit: fitOf(row) })),
  ).sort((a, b) => b.fit - a.fit);
  const rows = best
    ? rowsOf(text, best.separator).filter(({ number }) => number > best.row.number)
    : [];
  if (!best || rows.length === 0)
    throw new Error('It needs a row of headings, such as Name and Price, and products under them.');
  return { headings: best.row.cells, rows, columns: columnsOf(best.row.cells) };
}
