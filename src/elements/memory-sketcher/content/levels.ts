import { finish, type Job, type Text } from '../../../core/model/index.js';
import { readPath } from '../rules/path.js';
import { fitToPaper, toPicture, type Picture } from '../rules/picture.js';
import { ANIMALS, SCENES, SHAPES, THINGS, type Sketch } from './drawings.js';

function* chapter(title: Text, sketches: readonly Sketch[]): Job<Picture[]> {
  const pictures: Picture[] = [];
  for (const [en, path] of sketches) {
    const picture = toPicture(path, fitToPaper(readPath(path, [en])), [en]);
    pictures.push({ ...picture, name: { en }, chapter: title });
    yield;
  }
  return pictures;
}

let traced: readonly Picture[] | undefined;

export function* builtInLevels(): Job<readonly Picture[]> {
  return (traced ??= [
    ...(yield* chapter({ en: 'Shapes' }, SHAPES)),
    ...(yield* chapter({ en: 'Things' }, THINGS)),
    ...(yield* chapter({ en: 'Animals' }, ANIMALS)),
    ...(yield* chapter({ en: 'Scenes' }, SCENES)),
  ]);
}

/** For scripts. A page's files leave this out, and trace the pictures in slices. */
export const levels = /* @__PURE__ */ finish(/* @__PURE__ */ builtInLevels());
