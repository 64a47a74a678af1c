import type { BufferGeometry, Group } from 'three';
import type { Job } from '../../../core/model/index.js';
import { discard } from '../../../core/stage/index.js';
import type { Solid } from '../rules/layout.js';
import { keyOf, spotOf, type AssetLoader } from './asset-loader.js';
import type { Model } from './geometry.js';
import { joined } from './join.js';

/** Larger batches take fewer draw calls, and longer to rebuild when one of their items changes. */
const BATCH_SIZE = 24;

interface Batch {
  solids: Solid[];
  signature?: string;
  meshes?: Group;
}

/** Draws items that are at rest, merged into a few geometries. */
export class Batches {
  readonly #batches: Batch[] = [];

  constructor(
    private readonly assets: AssetLoader,
    private readonly parent: Group,
  ) {}

  /** It may be left unfinished, if another takes its place. */
  *show(solids: readonly Solid[]): Job<void> {
    // Each item stays in the batch that it was in, so that one edit rebuilds one batch.
    const waiting = new Map(solids.map((solid) => [solid.item.id, solid]));
    for (const batch of this.#batches) {
      batch.solids = batch.solids.flatMap(({ item }) => waiting.get(item.id) ?? []);
      for (const { item } of batch.solids) waiting.delete(item.id);
    }
    for (const solid of waiting.values()) {
      const roomy = this.#batches.find((batch) => batch.solids.length < BATCH_SIZE);
      if (roomy) roomy.solids.push(solid);
      else this.#batches.push({ solids: [solid] });
    }
    for (const batch of this.#batches) yield* this.#rebuild(batch);
  }

  *#rebuild(batch: Batch): Job<void> {
    const signature = JSON.stringify(batch.solids.map((each) => [keyOf(each.item), spotOf(each)]));
    if (signature === batch.signature) return;
    yield* this.assets.prepare(batch.solids.map(({ item }) => item));
    const join = (layer: keyof Model): BufferGeometry =>
      joined(batch.solids.map((each) => [this.assets.model(each.item)[layer], spotOf(each)]));
    discard(batch.meshes);
    batch.signature = signature;
    batch.meshes = this.assets.meshes({
      solid: join('solid'),
      veil: join('veil'),
      hole: join('hole'),
    });
    this.parent.add(batch.meshes);
  }
}
