/** Files that people have, as text and rows. The importers of banks and of products share these. */
export { bytesOrText, textOf, type FileSource } from './decode.js';
export {
  filledIn,
  placeOf,
  widthOf,
  type Doubt,
  type Remark,
  type Row,
  type Sheet,
} from './sheet.js';
export { unpackedSize } from './unpacked-size.js';
