/**
 * A three-star room for each request, for the tests; the game never loads them. Each is a `sketch`'s
 * items, after the colour of the walls where that matters. What the neighbour has is moved, or else deleted.
 */
export const SOLUTIONS: Readonly<Record<string, string>> = {
  mabel: 'armchair 1 0, ginger-cat ^, floor-lamp 0 0, bookcase 3 0, side-table 2 0, books ^',
  theo: 'tv-stand 2 0, tv ^, sofa 2 3 180, coffee-table 2 2, rug 2 1, shiba-dog 4 1, floor-lamp 5 4',
  priya: 'bed 4 0 0 blue, nightstand 3 0, table-lamp ^',
  bruno: `kitchen-sink 2 0, kitchen-cabinet 4 0, stove 5 0, fridge 0 0, dining-table 3 2, cake ^,
    chair 2 2 90, chair 5 3 270`,
  wren: 'desk 0 1 90, laptop ^, succulent 0 0, chair 1 1 270, bed 2 3 270, rabbit ^',
  ida: `sunflower 1 0, tulips 2 0, side-table 0 2, cactus ^, monstera 0 0, palm 3 0, snake-plant 0 4,
    lemon-tree 0 1, armchair 2 2 180, rabbit 5 5`,
  otto: `sky: bed 4 0 0 blue, desk 2 0, globe ^, dresser 0 0 90 white, aquarium ^,
    armchair 3 2 180 blue`,
  lulu: 'bed 0 0, teddy-bear ^, bed 4 0, teddy-bear ^, heart-rug 2 1, star-lights north 0 2.5',
  felix: `piano 4 0, stool 4 1 180, armchair 4 3 180, armchair 5 3 180, guitar 6 0, dresser 1 0,
    record-player ^`,
  amara: `mint: bathtub 3 0, washbasin 1 0, wall-mirror north 1 2, toilet 4 4 270,
    bath-mat 3 1 0 mint`,
  hugo: `fireplace 2 0, bookcase 4 0, bookcase 5 2 270, bookcase 5 4 270, desk 0 1 90, armchair 1 0,
    floor-lamp 0 0`,
  kenji: 'cream: coffee-table 3 2, kettle ^, pouf 2 2 0 green, pouf 5 2 0 green, bonsai 2.5 0',
  rosa: `cat-tree 5 0, black-cat ^, pet-bed 6 0, calico-cat ^, pet-bed 6 1, ginger-cat ^,
    side-table 2 1, cake ^, chair 1 1 90, chair 3 1 270, side-table 3 4, cake ^, chair 2 4 90,
    chair 4 4 270`,
  yara: `stool 1 0, fruit-bowl ^, easel 1 2 180, sofa 5 2 270 red, picture east 2 2,
    pouf 4 5 0 orange, dalmatian-dog 5 5`,
  noor: `desk 0 0 90, tv ^, sofa 2 0 270, double-bed 4 0, wardrobe 0 3 90, stove 3 6 180,
    kitchen-sink 4 6 180, pet-bed 5 3, shiba-dog ^`,
  pip: `dining-table 2 3, cake ^, dining-table 4 3, chair 2 2, chair 3 2, chair 4 2, chair 2 5 180,
    chair 3 5 180, chair 4 5 180, piano 6 0, bunting west 0 3.5, bunting north 0.5 3.5, gift 3 0,
    gift 3.5 0, gift 4 0, rug 0 0, ginger-cat 0 0, dalmatian-dog 1 0, rabbit 2 0`,
};
