/** The message for a picture that will not load. `which` is such as `poster` or `product "lamp"`. */
export function pictureFault(which: string, address: string): string {
  const shown = /^\s*data:/i.test(address) ? 'a data: address' : address;
  return `A picture could not be loaded: ${which}, from ${shown}`;
}
