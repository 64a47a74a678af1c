/** The `scorm` and `page` commands. */
import {
  cleanText,
  isObject,
  localise,
  looksLikeJson,
  parseJson,
  readCommon,
} from '../../core/model/index.js';
import { packPage, packScorm, type Order } from '../packages/index.js';
import { faultsIn } from './check.js';
import { addressOf, fetchFile, GAMES, sources, writeFile } from './files.js';
import { tagOf, UsageError, type Options } from './options.js';

type Settings = Record<string, string>;

const SLOTS = ['logo', 'win', 'win-link'];

const inWords = (tag: string): string =>
  tag.replace(
    /(^|-)(.)/g,
    (_, dash: string, letter: string) => (dash && ' ') + letter.toUpperCase(),
  );

async function orderOf(options: Options, extension: RegExp, example: string): Promise<Order> {
  const { file, settings, config, lang } = options;
  const tag = tagOf(options);
  if (!extension.test(file)) throw new UsageError(`Name one ${example} file to write.`);
  const known = [...(GAMES.get(tag) ?? []), 'lang'];
  const [attributes, theme, slots]: [Settings, Settings, Settings] = [{}, {}, {}];
  for (const [name, value] of Object.entries(settings)) {
    if (name.startsWith('game-')) theme[`--${name}`] = value;
    else if (SLOTS.includes(name)) slots[name] = value;
    else if (known.includes(name)) attributes[name] = value;
    else throw new UsageError(`<${tag}> has no "${name}". It has ${known.join(', ')}.`);
  }
  if (lang) attributes.lang = lang;
  if (config) attributes.src = addressOf(config);

  const bytes = attributes.src ? await fetchFile(attributes.src) : undefined;
  if (bytes)
    for (const fault of await faultsIn(tag, bytes, attributes.src ?? '')) console.warn(fault);
  const text = bytes ? cleanText(bytes) : '';
  const json = looksLikeJson(text) && parseJson(text);
  const { name = inWords(tag) } = isObject(json) ? readCommon(json) : {};
  const title = options.title ?? localise(name, lang ?? 'en');
  return { tag, title, attributes, theme, slots, content: undefined };
}

export async function scorm(options: Options): Promise<void> {
  const { version = '1.2', file } = options;
  if (version !== '1.2' && version !== '2004')
    throw new UsageError('--version must be 1.2 or 2004.');
  const order = await orderOf(options, /\.zip$/i, '.zip');
  const { zip, warnings } = await packScorm({ ...order, version }, sources());
  for (const warning of warnings) console.warn(warning);
  writeFile(file, zip);
  console.log(`The SCORM ${version} package is ${file}`);
}

export async function page(options: Options): Promise<void> {
  const { html, warnings } = await packPage(
    await orderOf(options, /\.html?$/i, '.html'),
    sources(),
  );
  for (const warning of warnings) console.warn(warning);
  writeFile(options.file, html);
  console.log(`The page is ${options.file}`);
}
