/** A host's own pictures: one SVG file, or JSON levels. */
import { fetchContent } from '../../../core/element/index.js';
import {
  ContentError,
  levelPlace,
  looksLikeJson,
  parseJson,
  readCommonFields,
  readFields,
  readList,
  readNumber,
  readString,
  readText,
  type Content,
  type Job,
  type Json,
  type Place,
} from '../../../core/model/index.js';
import { runInSlices } from '../../../core/runtime/index.js';
import { MOST_DOTS, readPath } from '../rules/path.js';
import { fitToPaper, toPicture, type Picture } from '../rules/picture.js';
import type { Dot, Drawing } from '../rules/strokes.js';

const MOST_LEVELS = 200;
const ANY_COORDINATE = { min: -1e9, max: 1e9 };

interface Where {
  baseUrl: string;
  signal: AbortSignal;
}

/** A level that is read, or that waits for its SVG file. */
type Entry = Pick<Picture, 'name'> & ({ picture: Picture } | { src: string; place: Place });

export async function readContent(text: string, where: Where): Promise<Content<Picture>> {
  if (!looksLikeJson(text)) return { levels: [await fromSvg(text, ['the SVG'], where.signal)] };
  const content = parseJson(text);
  const { levels } = readFields(content, ['levels'], ['content']);
  const { strings } = readCommonFields(content);
  const entries = await runInSlices(
    readEntries(readList(levels, ['levels'], MOST_LEVELS)),
    where.signal,
  );
  if (entries.length === 0) throw new ContentError('The content has no levels.');
  const pictures = entries.map(async (entry) => {
    const picture =
      'picture' in entry ? entry.picture : await fromAddress(entry.src, entry.place, where);
    return { ...picture, ...(entry.name && { name: entry.name }) };
  });
  return { levels: await Promise.all(pictures), strings };
}

function* readEntries(levels: readonly Json[]): Job<Entry[]> {
  const entries: Entry[] = [];
  for (const [index, level] of levels.entries()) {
    const unnamed = levelPlace(index, undefined);
    const { name: typedName, ...sources } = readFields(
      level,
      ['name', 'path', 'strokes', 'src'],
      unnamed,
    );
    const name = typedName === undefined ? undefined : readText(typedName, [...unnamed, 'name']);
    const place = levelPlace(index, name);
    if (Object.keys(sources).length !== 1)
      throw new ContentError('give one of "path", "strokes" and "src".', place);

    if (sources.src !== undefined) {
      entries.push({ name, place, src: readString(sources.src, [...place, 'src']) });
    } else if (sources.path !== undefined) {
      const path = readString(sources.path, [...place, 'path']);
      entries.push({
        name,
        picture: toPicture(path, fitToPaper(readPath(path, [...place, 'path'])), place),
      });
    } else {
      const strokes = readStrokes(sources.strokes, place);
      // Strokes in the paper's own measure stay where the author put them.
      const isOnPaper = strokes.flat(2).every((value = 0) => value >= 0 && value <= 1);
      entries.push({
        name,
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
  { baseUrl, signal }: Where,
): Promise<Picture> {
  const [text] = await Promise.all([
    fetchContent(src, baseUrl, signal),
    import('./svg/read-svg.js'),
  ]);
  return fromSvg(text, [...place, src], signal);
}

async function fromSvg(text: string, place: Place, signal: AbortSignal): Promise<Picture> {
  if (!text.trimStart().startsWith('<')) {
    throw new ContentError(
      'expected an SVG file, or JSON such as { "levels": [{ "path": "M…" }] }.',
      place.slice(0, -1),
    );
  }
  const { readSvg } = await import('./svg/read-svg.js');
  return toPicture(text, fitToPaper(await runInSlices(readSvg(text, place), signal)), place);
}
