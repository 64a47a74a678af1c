/** Furnished rooms to begin a new one from, by the category that names each. */
import type { JsonObject } from '../../../../../core/model/index.js';
import { sketch } from '../../../content/sketch.js';

export const STARTING_ROOMS: Readonly<Record<string, JsonObject>> = {
  'living-room': sketch(
    [7, 6],
    'bricks parquet',
    `fireplace 2 0 cream, black-cat ^, candles ^, bookcase 5 0, palm 0 0, picture north 2.5 2.5,
    sofa 0 2 90 teal, cushion ^, floor-lamp 0 5, arched-window west 2.5 1.5, round-rug 2 2 cream,
    coffee-table 2 3 90, tulips ^, armchair 5 3 270, shiba-dog 3.5 1.5, guitar 4 0`,
  ),
  bedroom: sketch(
    [6, 6],
    'stars carpet',
    `double-bed 2 0 lilac, calico-cat ^, teddy-bear ^, nightstand 1 0 white, table-lamp ^,
    nightstand 5 0 white, books ^, star-lights north 2.5 2.5, wardrobe 0 1 90,
    dressing-table 0 4 90, round-window west 3 2.5, heart-rug 3 4 white, pouf 1 4 yellow`,
  ),
  kitchen: sketch(
    [6, 6],
    'gingham checks',
    `fridge 0 0 red, kitchen-cabinet 1 0, toaster ^, kitchen-sink 2 0, stove 4 0, kettle ^,
    kitchen-cabinet 5 0, window-with-blind north 2 2, wall-cabinet north 4 2.5, door west 2 0,
    dining-table 3 3, cake ^, fruit-bowl ^, chair 2 3 90, chair 5 4 270, lemon-tree 0 5, ginger-cat 1 4`,
  ),
  bathroom: sketch(
    [5, 5],
    'tiles diamonds',
    `shower 0 0 mint, bathtub 3 0 pink, round-window north 3 2, monstera 2 0, bath-mat 3 1 yellow,
    washbasin 0 3 90, wall-mirror west 3 2, towel-rail west 2 1.5, toilet 0 4 90,
    rubber-duck 3 2.5, laundry-basket 4 4`,
  ),
};
