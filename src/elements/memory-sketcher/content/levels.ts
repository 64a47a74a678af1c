import type { Text } from '../../../core/model/index.js';
import { readPath } from '../rules/path.js';
import { fitToPaper, toPicture, type Picture } from '../rules/picture.js';
import { ANIMALS, SCENES, SHAPES, THINGS, type Sketch } from './drawings.js';

function chapter(title: Text, sketches: readonly Sketch[]): Picture[] {
  return sketches.map(([en, th, path]) => ({
    ...toPicture(path, fitToPaper(readPath(path, [en])), [en]),
    name: { en, th },
    chapter: title,
  }));
}

export const levels: readonly Picture[] = [
  ...chapter({ en: 'Shapes', th: 'รูปทรง' }, SHAPES),
  ...chapter({ en: 'Things', th: 'สิ่งของ' }, THINGS),
  ...chapter({ en: 'Animals', th: 'สัตว์' }, ANIMALS),
  ...chapter({ en: 'Scenes', th: 'ทิวทัศน์' }, SCENES),
];
