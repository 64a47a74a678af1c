/** The bundler's `charset` leaves tagged templates alone, as a tag may read them raw. Lit's do not. */
export const escapeNonAscii = (text: string): string =>
  text.replace(/[\u0080-\uffff]/g, (unit) => `\\u{${unit.charCodeAt(0).toString(16)}}`);
