/** How the neighbours and the shop, which are chunks of their own, take part in the game. */
import type { CSSResult } from 'lit';
import type { Change } from '../../../core/model/index.js';
import type { GameContext } from '../../../core/runtime/index.js';
import type { Editor } from '../input/editor.js';
import type { RoomTypes } from '../rules/index.js';
import type { Item } from '../rules/room.js';
import type { SceneManager } from '../scene/scene-manager.js';
import type { RoomSpec } from '../spec.js';

/** Something that the catalogue offers. */
export interface Ware {
  readonly sample: Item;
  readonly label: string;
  /** In place of its model's. */
  readonly picture?: unknown;
}

export interface Shelf {
  /** The same in every language. */
  readonly id: string;
  readonly title: string;
  readonly wares: readonly Ware[];
}

export interface Workshop {
  readonly context: GameContext<RoomSpec>;
  readonly editor: Editor;
  readonly scene: SceneManager;
  /** Goes back to the player's own rooms, where they came from there. */
  readonly leave?: () => void;
}

export interface AddOn {
  readonly styles: readonly CSSResult[];
  /** Goes first in the caption. */
  caption?(): unknown;
  /** Goes among the HUD's own parts. */
  panel?(): unknown;
  /** They come first in the catalogue, which opens on the first. */
  shelves?(): readonly Shelf[];
  /** What stands beside an item's name: its price. */
  noteOn(item: Item): string | undefined;
  show?(change: Change<RoomTypes>): void;
  playChanged?(): void;
}

export const noteOn = (addOns: readonly AddOn[], item: Item): string | undefined =>
  addOns.map((addOn) => addOn.noteOn(item)).find(Boolean);
