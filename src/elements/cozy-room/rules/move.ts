import type { Finish, Side } from '../content/finishes.js';
import type { Item, Room, Size } from './room.js';

export type Move =
  /** Adds the item, or changes the one that has its id. `placed` is the tag's `product`, if that brings it. */
  | { readonly type: 'put'; readonly item: Item; readonly placed?: string }
  | { readonly type: 'remove'; readonly id: string }
  | { readonly type: 'finish'; readonly side: Side; readonly finish: Finish }
  /** With `keepAs`, the room as it was joins the player's others. */
  | { readonly type: 'clear'; readonly keepAs?: { readonly id: string; readonly name: string } }
  /** The sides that a shopper has typed. */
  | { readonly type: 'resize'; readonly size: Size }
  /** Takes a shared room in place of this one. */
  | { readonly type: 'replace'; readonly room: Room }
  /** A shared room is kept even past the limit, as its link may not come again. */
  | {
      readonly type: 'add-room' | 'keep-room';
      readonly id: string;
      readonly name: string;
      readonly room: Room;
    }
  | { readonly type: 'rename-room'; readonly id: string; readonly name: string }
  | { readonly type: 'open-room' | 'delete-room'; readonly id: string }
  /** Lets the neighbour see the room. */
  | { readonly type: 'present' };
