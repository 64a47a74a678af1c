import { strFromU8 } from 'fflate';
import {
  fingerprintOf,
  isList,
  isObject,
  looksLikeJson,
  messageOf,
  parseJson,
  type Json,
} from '../../../src/core/model/index.js';

export type FetchFile = (address: string) => Promise<Uint8Array>;

/** A picture in any game, and a sketch's SVG file. */
const FILE_FIELDS = ['image', 'src'];
const LARGEST_FILE = 20 * 1024 * 1024;

/** A platform serves a file by its extension, which an address may lack. A browser tells the rest apart. */
function extensionOf(bytes: Uint8Array, address: string): string {
  const start = strFromU8(bytes.subarray(0, 2000), true);
  if (/^\W*<(!doctype )?html/i.test(start)) throw new Error('it is a web page');
  if (/<(\w+:)?svg[\s>]/.test(start) && /^\W*</.test(start)) return 'svg';
  return /\.(svg|jpe?g|gif|webp|avif)($|[?#])/i.exec(address)?.[1]?.toLowerCase() ?? 'png';
}

/** The files that a game names, taken along so that a package needs no other site. */
export class Luggage {
  readonly files = new Map<string, Uint8Array>();
  /** What could not be taken, and keeps its address. */
  readonly left: { address: string; reason: string }[] = [];
  /** By their names in the package. A path on the host's computer is nobody else's business. */
  readonly origins: Record<string, string> = {};
  readonly #carried = new Map<string, Promise<string>>();

  constructor(
    private readonly folder: string,
    private readonly fetchFile: FetchFile,
  ) {}

  /** Gives the address that the file has in the package. */
  async carry(address: string): Promise<string> {
    if (address.trim() === '' || /^\s*data:/i.test(address)) return address;
    const carried = this.#carried.get(address) ?? this.#fetch(address);
    this.#carried.set(address, carried);
    return carried;
  }

  /** Gives the content with its files' new addresses, and untouched where it names none. */
  async carryAllIn(content: string): Promise<string> {
    if (!looksLikeJson(content)) return content;
    const json = parseJson(content);
    const moved = JSON.stringify(await this.#moved(json, false));
    return moved === JSON.stringify(json) ? content : moved;
  }

  async #moved(value: Json | undefined, isAddress: boolean): Promise<Json | undefined> {
    if (typeof value === 'string') return isAddress ? this.carry(value) : value;
    if (isList(value))
      return Promise.all(value.map(async (each) => (await this.#moved(each, false)) ?? null));
    if (!isObject(value)) return value;
    const fields = Object.entries(value).map(async ([key, field]) => {
      const name = key.trim().toLowerCase();
      // Wording and an author's own names may be spelt like a field. An address may have languages.
      const isWords = ['strings', 'feedback', 'vars', '$project'].includes(name);
      return [
        key,
        isWords ? field : await this.#moved(field, isAddress || FILE_FIELDS.includes(name)),
      ] as const;
    });
    return Object.fromEntries(await Promise.all(fields));
  }

  async #fetch(address: string): Promise<string> {
    try {
      if (/\{=?\w[^}]*\}/.test(address)) throw new Error('its address differs from pupil to pupil');
      const bytes = await this.fetchFile(address.trim());
      if (bytes.length > LARGEST_FILE) throw new Error('it is larger than 20 MB');
      const name = `${this.folder}/${fingerprintOf(address)}.${extensionOf(bytes, address)}`;
      this.files.set(name, bytes);
      if (/^\s*https?:/i.test(address)) this.origins[name] = address;
      return name;
    } catch (error) {
      this.left.push({ address, reason: messageOf(error) });
      return address;
    }
  }
}
