import { writeFileSync } from 'node:fs';
import { PLUGIN_ZIP, zipPlugin } from './wordpress-plugin.js';

writeFileSync(new URL(`../dist/${PLUGIN_ZIP}`, import.meta.url), zipPlugin());
