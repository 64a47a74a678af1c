import type { JsonObject } from '../../../core/model/index.js';

/** What a first visit opens on, in the format that hosts write. */
export const STARTER_ROOM: JsonObject = {
  walls: { pattern: 'stripes', color: 'mint' },
  floor: { pattern: 'planks', color: 'wood' },
  items: [
    { id: 'bed', kind: 'bed', x: 0, z: 0, color: 'pink' },
    { kind: 'calico-cat', on: 'bed', x: 0.5, z: 1.5, pose: 'sleep' },
    { id: 'nightstand', kind: 'nightstand', x: 2, z: 0, color: 'white' },
    { kind: 'table-lamp', on: 'nightstand' },
    { id: 'fridge', kind: 'fridge', x: 5, z: 0, color: 'sky' },
    { kind: 'black-cat', on: 'fridge' },
    { id: 'stove', kind: 'stove', x: 6, z: 0 },
    { kind: 'kettle', on: 'stove' },
    { id: 'cabinet', kind: 'kitchen-cabinet', x: 7, z: 0 },
    { kind: 'succulent', on: 'cabinet' },
    { id: 'table', kind: 'side-table', x: 7, z: 3 },
    { kind: 'cake', on: 'table' },
    { kind: 'chair', x: 6, z: 3, turn: 90 },
    { kind: 'floor-lamp', x: 0, z: 3 },
    { kind: 'sofa', x: 0, z: 4, turn: 90 },
    { kind: 'monstera', x: 0, z: 7 },
    { kind: 'round-rug', x: 2, z: 4 },
    { kind: 'shiba-dog', x: 3, z: 5.5 },
    { kind: 'food-bowl', x: 5, z: 7, color: 'red' },
    { kind: 'curtained-window', wall: 'north', along: 2, y: 1.5, color: 'yellow' },
    { kind: 'wall-clock', wall: 'north', along: 7, y: 2.5 },
    { kind: 'round-window', wall: 'west', along: 0.5, y: 2 },
    { kind: 'picture', wall: 'west', along: 4.5, y: 2 },
    { kind: 'bunting', wall: 'west', along: 4, y: 3.5 },
  ],
};
