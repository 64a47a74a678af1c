import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

/** A path in the project, spelt as Vite spells a module's. */
export const pathOf = (path: string): string =>
  normalizePath(join(import.meta.dirname, '../..', path));

export const readText = (path: string): string => readFileSync(pathOf(path), 'utf8');

/** The files at any depth in a folder of the project, by their paths within it. */
export const filesIn = (folder: string): string[] =>
  readdirSync(pathOf(folder), { recursive: true, encoding: 'utf8' })
    .map(normalizePath)
    .filter((name) => statSync(pathOf(`${folder}/${name}`)).isFile());

/** Takes a file out of what a build writes, and gives its text. */
export function takeOut(bundle: Rolldown.OutputBundle, name: string): string {
  const file = bundle[name];
  if (!file) throw new Error(`The build made no ${name}.`);
  Reflect.deleteProperty(bundle, name);
  return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
}
