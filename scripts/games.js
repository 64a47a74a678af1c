import { readdirSync } from 'node:fs';

/** The tags, by their folders. */
export const GAMES = readdirSync(new URL('../src/elements/', import.meta.url));
