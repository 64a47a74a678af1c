import { describe, expect, it } from 'vitest';
import { catalog } from '../authoring.js';
import { Layout } from '../rules/layout.js';
import { spawned } from '../rules/planner.js';
import { newItem } from '../rules/room.js';
import { AssetLoader } from '../scene/asset-loader.js';
import { strings } from '../locales/index.js';
import thai from '../locales/th.json';
import { CATEGORIES, ENTRIES } from './catalog.js';
import { POSES } from './design.js';

describe('the catalogue', () => {
  const assets = new AssetLoader();

  it('has at least 64 kinds, each with a name and a model of its own', () => {
    const kinds = catalog.map(({ kind }) => kind);
    expect(kinds).to.have.length.of.at.least(64);
    expect(kinds).to.include.members([
      'bed',
      'fridge',
      'stove',
      'monstera',
      'succulent',
      'black-cat',
      'calico-cat',
    ]);
    expect(new Set([...kinds, ...CATEGORIES]).size).to.equal(kinds.length + CATEGORIES.length);
    const parts = ENTRIES.map(({ model }) => (typeof model === 'string' ? model : model('sit')));
    expect(new Set(parts).size).to.equal(kinds.length);
  });

  it('keeps each model close to the box that the rules give it', () => {
    const strays = [];
    for (const { kind, color, size, layer, voice } of ENTRIES) {
      for (const pose of voice ? POSES : [undefined]) {
        const { solid } = assets.model({ kind, color, pose });
        expect(solid.getAttribute('position').array.every(Number.isFinite), kind).to.equal(true);
        solid.computeBoundingBox();
        const { min, max } = solid.boundingBox;
        const front = layer === 'wall' ? size[2] : size[2] / 2;
        const over = [
          -min.x - size[0] / 2,
          max.x - size[0] / 2,
          -min.y,
          max.y - size[1],
          // The box has room for a pet to get up in.
          pose === 'sleep' ? 0 : (size[1] - max.y) / 2,
          max.z - front,
          front - size[2] - min.z,
        ];
        if (Math.max(...over) > 0.3) strays.push(`${kind} ${pose ?? ''}`);
      }
    }
    expect(strays).to.eql([]);
  });

  it('has a place for each item in the smallest room', () => {
    for (const { kind } of ENTRIES)
      expect(spawned(new Layout([4, 4]), newItem(kind, 'id'), 0), kind).to.exist;
  });

  it('has at least four windows that leave a hole in the wall', () => {
    const holed = ENTRIES.filter((entry) => assets.model(entry).hole.index.count > 0);
    expect(holed).to.have.length.of.at.least(4);
  });

  it('names every item and category, in English and Thai', () => {
    for (const { kind } of ENTRIES) expect(thai[`item.${kind}`]).to.match(/\p{Script=Thai}/u);
    for (const category of CATEGORIES) expect(strings).to.have.property(`category.${category}`);
  });
});
