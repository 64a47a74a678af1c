/** Readers that a scenario's parts share. */
import {
  ContentError,
  isList,
  readList,
  readText,
  type Json,
  type Place,
  type Text,
} from '../../../core/model/index.js';
import { versionsOf } from './scenario.js';

const LONGEST_TEXT = 1000;

export function readWords(value: Json | undefined, place: Place): Text {
  const text = readText(value, place);
  for (const { length } of versionsOf(text)) {
    if (length === 0) throw new ContentError('this is empty.', place);
    if (length > LONGEST_TEXT)
      throw new ContentError(`it has ${length} letters, and the limit is ${LONGEST_TEXT}.`, place);
  }
  return text;
}

export function readOptionalWords(value: Json | undefined, place: Place): Text | undefined {
  return value === undefined || value === '' ? undefined : readWords(value, place);
}

/** A list, in which a single text may stand without brackets. */
export function readTexts(value: Json | undefined, place: Place, limit: number): Text[] {
  if (value === undefined) return [];
  if (!isList(value)) return [readWords(value, place)];
  return readList(value, place, limit).map((item, index) =>
    readWords(item, [...place, `item ${index + 1}`]),
  );
}
