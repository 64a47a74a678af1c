import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { read } from '../../../demo/src/editors/room/draft.js';
import { reimported } from '../../../demo/src/editors/room/reimport.js';
import { readProducts } from './index.js';

const open = (...lines) => readProducts(lines.join('\n'), {});
const offersOf = ({ products }) =>
  products.flatMap((product) =>
    (product.variants ?? [product]).map(({ id, name, price }) => [id, name, price]),
  );

test("reads Shopify's CSV, and says that its basket takes other ids", async () => {
  const range = await open(
    'Title,URL handle,Published on online store,Status,SKU,Option1 name,Option1 value,Price,Product image URL',
    "Alder sofa,alder,TRUE,active,'7,Color,Dark oak,700,https://shop.example/a.jpg",
    ",alder,,,'7,,Mustard,850,",
    ',alder,,,,,,,https://shop.example/b.jpg',
    'Birch desk,birch,TRUE,draft,B,Title,Default Title,1,',
    'Elm stool,elm,TRUE,active,E,Title,Default Title,40,',
  );
  expect(offersOf(range)).toEqual([
    ['alder-Dark oak', 'Dark oak', 700],
    ['alder-Mustard', 'Mustard', 850],
    ['E', 'Elm stool', 40],
  ]);
  expect(range.products[0].variants[1].color).toBe('#cfa021');
  expect(range.skipped).toEqual([{ place: 'Row 5 (Birch desk)', reason: 'It is not published.' }]);
  expect(range.notes).toMatchObject([{ reason: expect.stringContaining('products.json') }]);
  const { unit, products } = range;
  expect(read({ unit, products }, 'https://shop.example/').warnings).toEqual([]);
});

test("reads Shopify's products.json, with its basket's ids", async () => {
  const variants = [
    { id: 41, option1: '140 x 200 cm', price: '500.00' },
    { id: 42, option1: '180 x 200 cm', price: '650.00' },
  ];
  const range = await open(
    JSON.stringify({
      products: [
        { handle: 'fir', title: 'Fir bed', options: [{ name: 'Size' }], variants },
        {
          handle: 'elm',
          title: 'Elm stool',
          variants: [{ id: 43, option1: 'Default Title', price: '40.00' }],
        },
      ],
    }),
  );
  expect(offersOf(range)).toEqual([
    ['41', '140 x 200 cm', 500],
    ['42', '180 x 200 cm', 650],
    ['43', 'Elm stool', 40],
  ]);
  expect([range.products[0].variants[1].size, range.notes]).toEqual([[180, 200], []]);
});

test("reads WooCommerce's variations wherever they stand, with what they inherit", async () => {
  const range = await open(
    'ID,Typ,Artikelnummer,Name,Veröffentlicht,Länge (cm),Breite (cm),Angebotspreis,Regulärer Preis,Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e)',
    '12,variation,,Sofa Alder - Grau,1,250,,550,700,id:11,Farbe,Grau',
    '11,variable,AL,Sofa Alder,1,210,90,,,,Farbe,"Grau, Braun, Rot"',
    "20,simple,B,Stuhl Bo,'-1,,,,50,,,",
    '13,variation,,Sofa Alder - Braun,1,,,,850,AL,Farbe,Braun',
    '14,variation,,Sofa Alder - Rot,0,,,,850,AL,Farbe,Rot',
  );
  expect(offersOf(range)).toEqual([
    ['12', 'Grau', 550],
    ['13', 'Braun', 850],
  ]);
  expect([range.products[0].size, range.products[0].variants[0].size]).toEqual([
    [210, 90],
    [250, 90],
  ]);
  expect([range.skipped.length, range.notes]).toEqual([2, []]);
});

test('keeps two products of one name', async () =>
  expect(offersOf(await open('Name,Price', 'Alder,1', 'Alder,2'))).toEqual([
    ['Alder', 'Alder', 1],
    ['Alder-2', 'Alder', 2],
  ]));

test('refuses what is no sound sheet, with its place', async () => {
  await expect(open('<?xml version="1.0"?>', '<rss>')).rejects.toThrow(/Line 1.*XML/);
  await expect(open('Name,Price', 'Sofa,1', '"Desk,2', 'Bed,3')).rejects.toThrow(
    /Row 3.*quotation/,
  );
  expect(await open('Name,Price', 'Sofa,1,299.00')).toMatchObject({
    products: [],
    skipped: [{ place: 'Row 2' }],
  });
});

test('reads a workbook', async () => {
  const text = (at, words) => `<c r="${at}" t="inlineStr"><is><t>${words}</t></is></c>`;
  const schemas = 'http://schemas.openxmlformats.org';
  const [main, relations] = [
    `xmlns="${schemas}/spreadsheetml/2006/main"`,
    `${schemas}/officeDocument/2006/relationships`,
  ];
  const bytes = zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook ${main} xmlns:r="${relations}"><sheets><sheet name="Range" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships xmlns="${schemas}/package/2006/relationships"><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet ${main}><sheetData><row r="1">${text('A1', 'Name')}${text('B1', 'Price')}</row><row r="2">${text('A2', 'Sofa')}<c r="B2"><v>1.299</v></c></row></sheetData></worksheet>`,
    ),
  });
  expect(await readProducts(bytes, {})).toMatchObject({
    products: [{ like: 'sofa', price: 1.299 }],
    doubts: [],
  });
});

test("next month's import keeps what was picked by hand, and brings the rest up to date", () => {
  const last = {
    id: 'a',
    name: 'Alder',
    like: 'bed',
    size: [1, 1],
    variants: [{ id: 'v', color: 'red', price: 1 }],
  };
  const mine = {
    ...last,
    like: 'sofa',
    image: 'data:image/png,',
    variants: [
      { id: 'v', color: '#123456', price: 1 },
      { id: 'own', name: 'Own' },
    ],
  };
  const next = { ...last, size: [2, 2], variants: [{ id: 'v', color: 'red', price: 2 }] };
  expect(reimported([next], [mine], [last])).toEqual([
    {
      ...mine,
      size: [2, 2],
      variants: [
        { id: 'v', color: '#123456', price: 2 },
        { id: 'own', name: 'Own' },
      ],
    },
  ]);
});

test('refuses a small workbook that would unpack past the limit', async () => {
  const bytes = zipSync({ 'xl/workbook.xml': new Uint8Array(51 * 1024 * 1024) }, { level: 1 });
  await expect(readProducts(bytes, {})).rejects.toThrow('limit of 50 MB');
}, 30_000);
