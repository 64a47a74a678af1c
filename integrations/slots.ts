import type { Values } from './setting.js';

/** A tag's children for its slots, from the `logo`'s address, the `win` line and its `win-link`. */
export function slotted({ logo, win, 'win-link': link = '' }: Values): HTMLElement[] {
  const make = (tag: string, members: object): HTMLElement =>
    Object.assign(document.createElement(tag), members);
  const isLink = /^(https?:|[./#])/i.test(link);
  return [
    ...(logo ? [make('img', { slot: 'logo', src: logo, alt: '' })] : []),
    ...(win
      ? [make(isLink ? 'a' : 'p', { slot: 'win', textContent: win, ...(isLink && { href: link }) })]
      : []),
  ];
}
