import { dock } from './dock.js';
import { landscape } from './landscape.js';
import { layout } from './layout.js';
import { result } from './result.js';

export const styles = [layout, dock, result, landscape];
