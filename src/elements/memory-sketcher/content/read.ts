/** A host's own pictures: one SVG file, or JSON levels. */
import {
  COMMON_FIELDS,
  ContentError,
  levelPlace,
  looksLikeJson,
  parseJson,
  readDay,
  readFields,
  readList,
  readNumber,
  readString,
  readStrings,
  readText,
  type Content,
  type Job,
  type Json,
  type Place,
  type Reading,
} from '../../../core/model/index.js';
import { MOST_DOTS, readPath } from '../rules/path.js';
import { fitToPaper, toPicture, type Picture } from '../rules/picture.js';
import type { Dot, Drawing } from '../rules/strokes.js';

const MOST_LEVELS = 200;
const ANY_COORDINATE = { min: -1e9, max: 1e9 };

/** A level that is read, or that waits for its SVG file. */
type Entry = Pick<Picture, 'name' | 'date'> &
  ({ picture: Picture } | { src: string; place: Place });

export async function readContent(text: string, reading: Reading): Promise<Content<Picture>> {
  const warnings: string[] = [];
  if (!looksLikeJson(text))
    return { levels: [await fromSvg(text, ['the SVG'], reading, warnings)], warnings };
  const content = parseJson(text);
  const { levels } = readFields(content, ['levels', ...COMMON_FIELDS], ['content'], warnings);
  const strings = readStrings(content);
  const listed = readList(levels, ['levels'], MOST_LEVELS);
  const entries = await reading.inSlices(readEntries(listed, warnings));
  if (entries.length === 0) throw new ContentError('The content has no levels.');
  const pictures = entries.map(async (entry) => {
    const picture =
      'picture' in entry
        ? entry.picture
        : await fromAddress(entry.src, entry.place, reading, warnings);
    return {
      ...picture,
      ...(entry.name && { name: entry.name }),
      ...(entry.date && { date: entry.date }),
    };
  });
  return { levels: await Promise.all(pictures), strings, warnings };
}

function* readEntries(levels: readonly Json[], warnings: string[]): Job<Entry[]> {
  const entries: Entry[] = [];
  for (const [index, level] of levels.entries()) {
    const unnamed = levelPlace(index, undefined);
    const {
      name: typedName,
      date: typedDate = '',
      ...sources
    } = readFields(level, ['name', 'date', 'path', 'strokes', 'src'], unnamed, warnings);
    const name = typedName === undefined ? undefined : readText(typedName, [...unnamed, 'name']);
    const place = levelPlace(index, name);
    const date = typedDate === '' ? undefined : readDay(typedDate, [...place, 'date']);
    if (Object.keys(sources).length !== 1)
      throw new ContentError('give one of "path", "strokes" and "src".', place);

    if (sources.src !== undefined) {
      entries.push({ name, date, place, src: readString(sources.src, [...place, 'src']) });
    } else if (sources.path !== undefined) {
      const path = readString(sources.path, [...place, 'path']);
      entries.push({
        name,
        date,
        picture: toPicture(path, fitToPaper(readPath(path, [...place, 'path'])), place),
      });
    } else {
      const strokes = readStrokes(sources.strokes, place);
      // Strokes in the paper's own measure stay where the author put them.
      const isOnPaper = strokes.flat(2).every((value = 0) => value >= 0 && value <= 1);
      entries.push({
        name,
        date,
        picture: toPicture(
          JSON.stringify(strokes),
          isOnPaper ? strokes : fitToPaper(strokes),
          place,
        ),
      });
    }
    yield;
  }
  return entries;
}

function readStrokes(value: Json | undefined, level: Place): Drawing {
  const strokes = readList(value, [...level, 'strokes'], MOST_DOTS).map((stroke, strokeIndex) => {
    const place = [...level, `stroke ${strokeIndex + 1}`];
    return readList(stroke, place, MOST_DOTS).map((dot, dotIndex): Dot => {
      const at = [...place, `point ${dotIndex + 1}`];
      // A third number is the ink's width in an exported drawing, which a picture has no use for.
      const [x, y] = readList(dot, at, 3);
      return [
        readNumber(x, [...at, 'x'], ANY_COORDINATE),
        readNumber(y, [...at, 'y'], ANY_COORDINATE),
      ];
    });
  });
  return strokes.filter((stroke) => stroke.length > 0);
}

async function fromAddress(
  src: string,
  place: Place,
  reading: Reading,
  warnings: string[],
): Promise<Picture> {
  const [text] = await Promise.all([reading.fetchText(src), import('./svg/read-svg.js')]);
  return fromSvg(text, [...place, src], reading, warnings);
}

async function fromSvg(
  text: string,
  place: Place,
  { inSlices }: Reading,
  warnings: string[],
): Promise<Picture> {
  if (!text.trimStart().startsWith('<')) {
    throw new ContentError(
      'expected an SVG file, or JSON such as { "levels": [{ "path": "M…" }] }.',
      place.slice(0, -1),
    );
  }
  const { readSvg } = await import('./svg/read-svg.js');
  return toPicture(text, fitToPaper(await inSlices(readSvg(text, place, warnings))), place);
}
