import type { CommonContent, StateWith, Words } from '../../../core/model/index.js';

/** Tiles a side, from 4 to 16, or `[width, depth]`. */
type Size = number | readonly number[];

/** A pattern's name, or that with a colour's. */
type Finish =
  string | { readonly pattern?: string; readonly color?: string; readonly colour?: string };

export type CozyRoomItem = {
  readonly kind: string;
  /** A label for others to stand `on`. */
  readonly id?: string | number;
  readonly on?: string | number;
  /** The north-west corner of its footprint, in tiles. Default: the free place nearest the middle. */
  readonly x?: number;
  readonly z?: number;
  readonly turn?: 0 | 90 | 180 | 270;
  /** For a wall item, with `along` and `y`. */
  readonly wall?: 'north' | 'west' | 'south' | 'east';
  readonly along?: number;
  readonly y?: number;
  readonly color?: string;
  readonly colour?: string;
  readonly pose?: 'sit' | 'stand' | 'sleep';
};

export type CozyRoomRoom = {
  readonly size?: Size;
  readonly walls?: Finish;
  readonly floor?: Finish;
  /** Up to 500. */
  readonly items?: readonly CozyRoomItem[];
};

/** It has a `kind` or a `category`. */
export interface CozyRoomWish {
  readonly kind?: string;
  readonly category?: string;
  readonly count?: number;
  /** The kind or category to stand on. */
  readonly on?: string;
}

export interface CozyRoomContent extends CommonContent {
  readonly name?: Words;
  readonly size?: Size;
  /** A room, or a whole exported file. */
  readonly room?: CozyRoomRoom | (CozyRoomContent & { readonly game: 'cozy-room' });
  /** The kinds and categories on offer. Default: all. */
  readonly catalog?: readonly string[];
  /** Up to 20. */
  readonly wishes?: readonly CozyRoomWish[];
  /** An exported file brings these two along. They are not used. */
  readonly game?: string;
  readonly progress?: { readonly [field: string]: unknown };
}

export type CozyRoomState = StateWith<{ room: Required<CozyRoomRoom> }>;

/** What `game-win` adds. */
export interface CozyRoomFigures {
  items: number;
}
