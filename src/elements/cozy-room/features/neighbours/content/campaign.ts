/** The neighbours' requests, in the format that hosts write. Each brings one new kind of wish, or mixes the earlier ones. */
import type { JsonObject } from '../../../../../core/model/index.js';
import { CATEGORIES } from '../../../content/catalog.js';
import type { Fields } from '../../../content/read.js';
import { sketch } from '../../../content/sketch.js';

/** The windows and the pets are the neighbour's own. */
const catalog = CATEGORIES.filter((category) => category !== 'windows' && category !== 'pets');

const level = (size: number[], finishes: string, items: string, wishes: JsonObject[]): Fields => ({
  room: sketch(size, finishes, items),
  catalog,
  wishes,
});

const star = true;
const against = 'wall';
const RUGS = ['round-rug', 'rug', 'heart-rug'];
const SEATS = ['chair', 'office-chair', 'stool'];
const at = (table: string): JsonObject => ({ beside: table, facing: table });

export const CAMPAIGN: Readonly<Record<string, Fields>> = {
  mabel: level(
    [5, 5],
    'flowers planks',
    'window north 1 1.5, door west 3 0, ginger-cat 3 3, wall-clock west 1 2.5',
    [
      { kind: 'armchair', under: 'window' },
      { kind: 'floor-lamp', beside: 'armchair' },
      { kind: 'bookcase', against },
      { kind: 'ginger-cat', on: 'armchair', star },
      { kind: 'books', on: ['side-table', 'coffee-table'], star },
    ],
  ),
  theo: level(
    [6, 5],
    'bricks parquet',
    'round-window west 0.5 2, door west 3 0 red, poster north 4.5 2, shiba-dog 5 4',
    [
      { kind: 'tv', on: 'tv-stand' },
      { kind: 'tv-stand', against },
      { kind: 'sofa', facing: 'tv' },
      { kind: 'coffee-table', beside: 'sofa' },
      { kind: 'floor-lamp', against: 'corner', star },
      { kind: 'shiba-dog', on: RUGS, star },
    ],
  ),
  priya: level(
    [6, 6],
    'stars carpet blue lilac',
    'curtained-window north 3.5 1.5 lilac, door west 4 0 white, black-cat 2 4, dresser 0 1 90, alarm-clock ^, tv-stand 1 0, tv ^',
    [
      { kind: ['bed', 'double-bed'], against, awayFrom: 'door' },
      { kind: 'nightstand', beside: ['bed', 'double-bed'] },
      { none: ['alarm-clock', 'tv'] },
      { kind: 'table-lamp', on: 'nightstand', star },
      { kind: ['bed', 'double-bed'], colors: ['blue', 'lilac'], star },
    ],
  ),
  bruno: level(
    [6, 5],
    'gingham checks red cream',
    'window-with-blind north 2 1.5, door west 3 0 wood, wall-cabinet north 4 2.5, calico-cat 1 4',
    [
      { kind: 'kitchen-sink', under: 'window' },
      { kind: 'stove', beside: 'kitchen-cabinet', against },
      { kind: 'fridge', awayFrom: 'stove' },
      { kind: 'cake', on: 'dining-table', star },
      { kind: 'chair', count: 2, ...at('dining-table'), star },
    ],
  ),
  wren: level(
    [5, 5],
    'dots planks mint',
    'window west 1 1.5, door north 3 0 yellow, noticeboard north 1 2, rabbit 2 2',
    [
      { kind: 'desk', under: 'window' },
      { kind: SEATS, ...at('desk') },
      { kind: 'bed', against: 'corner' },
      { kind: ['laptop', 'computer'], on: 'desk' },
      { budget: 150 },
      { kind: 'rabbit', on: 'bed', star },
      { category: 'plants', star },
    ],
  ),
  ida: level(
    [6, 6],
    'panels tiles white',
    'arched-window north 1 1.5 green, window west 2 1.5, door north 4 0 green, rabbit 3 3',
    [
      { category: 'plants', count: 3, under: 'window' },
      { kind: 'cactus', on: ['side-table', 'stool'] },
      { kind: 'rabbit', awayFrom: 'plants', distance: 2 },
      { category: 'plants', count: 7, star },
      { kind: 'armchair', facing: 'plants', star },
    ],
  ),
  otto: level(
    [6, 6],
    'stripes planks orange walnut',
    'round-window north 2.5 2, door west 4 0 blue, picture west 1 2.5, dalmatian-dog 3 4',
    [
      { kind: 'bed', against: 'corner' },
      { kind: 'desk', under: 'window' },
      { kind: 'globe', on: 'desk' },
      { colors: ['blue', 'sky', 'white'] },
      { kind: 'aquarium', on: 'dresser', star },
      { kind: 'armchair', facing: 'window', star },
    ],
  ),
  lulu: level(
    [6, 6],
    'scallops striped-carpet pink',
    'window north 2.5 1.5, door west 4 0 lilac, bunting west 0.5 3, calico-cat 3 4',
    [
      { kind: 'bed', count: 2, against, awayFrom: 'bed', distance: 2 },
      { kind: 'teddy-bear', count: 2, on: 'bed' },
      { pathTo: 'bed' },
      { kind: 'heart-rug', beside: 'bed', star },
      { kind: 'bed', under: 'star-lights', star },
    ],
  ),
  felix: level(
    [7, 5],
    'panels parquet teal',
    'window west 0.5 1.5, door west 3 0 walnut, poster north 1.5 2 yellow, black-cat 2 3',
    [
      { kind: 'piano', against, awayFrom: 'window' },
      { kind: ['stool', 'pouf'], ...at('piano') },
      { kind: ['armchair', 'sofa'], count: 2, facing: 'piano' },
      { kind: 'guitar', against: 'corner', star },
      { kind: 'record-player', on: ['dresser', 'tv-stand'], star },
    ],
  ),
  amara: level(
    [5, 5],
    'tiles diamonds pink',
    'round-window north 3 2 white, door west 3 0 white, towel-rail west 1 1.5, ginger-cat 2 3',
    [
      { kind: 'bathtub', under: 'window' },
      { kind: 'washbasin', under: 'wall-mirror' },
      { kind: 'toilet', against, awayFrom: 'bathtub', distance: 2 },
      { pathTo: ['bathtub', 'washbasin', 'toilet'] },
      { kind: 'bath-mat', beside: 'bathtub', star },
      { colors: ['mint', 'white'], star },
    ],
  ),
  hugo: level(
    [6, 6],
    'stripes parquet green',
    `window west 1 1.5, door west 4 0 walnut, fireplace 2 0, bookcase 1 4 90, bookcase 0 3,
    bookcase 3 3 90 walnut, armchair 2 5 180 red, desk 2 1 0 walnut, shiba-dog 4 5`,
    [
      { kind: 'bookcase', count: 3, against },
      { kind: 'armchair', beside: 'fireplace' },
      { pathTo: ['bookcase', 'armchair', 'desk'] },
      { budget: 30 },
      { kind: 'desk', under: 'window', star },
      { kind: 'floor-lamp', beside: 'armchair', star },
    ],
  ),
  kenji: level(
    [6, 6],
    'dots tatami pink',
    `round-window north 2 2, door west 4 0 wood, bunting west 0.5 3, tv-stand 0 1 90 red, tv ^,
    computer 4 0, gift 5 1, gift 1.5 0.5 yellow, shiba-dog 5 5`,
    [
      { none: ['tv', 'computer', 'bunting', 'gift'] },
      { kind: 'kettle', on: 'coffee-table', awayFrom: 'door' },
      { kind: 'pouf', count: 2, beside: 'coffee-table' },
      { colors: ['wood', 'cream', 'green'] },
      { kind: 'bonsai', under: 'window', star },
      { budget: 80, star },
    ],
  ),
  rosa: level(
    [7, 6],
    'scallops checks cream terracotta',
    `round-window north 5 2, door west 4 0 red, poster west 1.5 2, bunting north 1 3,
    black-cat 0 0, calico-cat 5 3, ginger-cat 6 5`,
    [
      { kind: 'side-table', count: 2, awayFrom: 'door', distance: 2 },
      { kind: 'chair', count: 4, ...at('side-table') },
      { kind: 'cat-tree', under: 'window' },
      { pathTo: 'chair' },
      { category: 'pets', count: 3, on: ['cat-tree', 'pet-bed', 'pouf'], star },
      { kind: 'cake', count: 2, on: 'side-table', awayFrom: 'pets', distance: 2, star },
    ],
  ),
  yara: level(
    [6, 6],
    'bricks terrazzo white',
    'arched-window north 1 1.5 charcoal, door north 4 0 orange, dalmatian-dog 2 3',
    [
      { kind: 'fruit-bowl', on: ['stool', 'side-table'], under: 'window' },
      { kind: 'easel', facing: 'fruit-bowl' },
      { kind: 'sofa', against, awayFrom: 'easel', distance: 2 },
      { category: 'living-room', count: 2, colors: ['red', 'orange'] },
      { kind: 'sofa', under: ['picture', 'poster'], star },
      { kind: 'dalmatian-dog', awayFrom: 'easel', star },
    ],
  ),
  noor: level(
    [7, 7],
    'plain planks sky',
    'window west 0.5 1.5, door west 5 0, picture north 4.5 2.5, shiba-dog 3 4',
    [
      { kind: 'double-bed', against, awayFrom: 'stove' },
      { kind: 'stove', beside: 'kitchen-sink', against },
      { kind: 'desk', under: 'window' },
      { pathTo: ['double-bed', 'stove', 'desk', 'wardrobe'] },
      { budget: 310 },
      { kind: 'sofa', facing: 'tv', star },
      { kind: 'shiba-dog', on: 'pet-bed', beside: 'double-bed', star },
    ],
  ),
  pip: level(
    [8, 7],
    'stripes parquet yellow',
    `arched-window north 3 1.5, door west 5 0 red, wall-clock west 3.5 2.5, ginger-cat 6 5,
    dalmatian-dog 7 3, rabbit 1 3`,
    [
      { kind: 'dining-table', count: 2, beside: 'dining-table' },
      { kind: 'chair', count: 6, ...at('dining-table') },
      { kind: 'cake', on: 'dining-table' },
      { kind: 'piano', against, awayFrom: 'door', distance: 4 },
      { pathTo: ['chair', 'piano'] },
      { kind: 'bunting', count: 2, star },
      { kind: 'gift', count: 3, under: 'window', star },
      { category: 'pets', count: 3, on: RUGS, star },
    ],
  ),
};

export const NEIGHBOURS = Object.keys(CAMPAIGN);
