/** Pictures of the size that people bring, and the check that one is on the screen. */
import assert from 'node:assert/strict';

/** Each picture's bottom right quarter is one colour. A file that is cut short loses that last. */
const CORNER = 0.75;
/** What two lossy encodings may do to a colour, of 255. */
const TOLERANCE = 12;

/** Runs in a page. Grain is what makes a camera's files large. */
async function paintPhotograph({ corner, share }) {
  const [width, height] = [2400, 1800];
  const pixels = new ImageData(width, height);
  let seed = corner.reduce((sum, part) => sum * 256 + part, 1);
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [(at % width) / width, at / width / height];
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const grain = (seed >>> 24) / 5;
    pixels.data[at * 4] = 60 + 90 * y + grain;
    pixels.data[at * 4 + 1] = 120 - 40 * x + grain;
    pixels.data[at * 4 + 2] = 170 - 120 * y + grain;
    pixels.data[at * 4 + 3] = 255;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context.putImageData(pixels, 0, 0);
  context.fillStyle = `rgb(${corner})`;
  context.fillRect(width * share, height * share, width, height);
  return canvas.toDataURL('image/jpeg', 0.94).split(',')[1];
}

/** A JPEG of 2 MB or a little more, as a file to choose. */
export async function photograph(page, corner) {
  const encoded = await page.evaluate(paintPhotograph, { corner, share: CORNER });
  const buffer = Buffer.from(encoded, 'base64');
  assert.ok(buffer.length >= 2e6, `The photograph has only ${buffer.length} bytes.`);
  return { name: 'IMG_0042.jpg', mimeType: 'image/jpeg', buffer };
}

/** An SVG file of some 20 kB, as a drawing program saves a chart. */
export function diagram(corner) {
  const bars = Array.from(
    { length: 300 },
    (_, at) =>
      `<rect x="${20 + at * 2}" y="${400 - at}" width="1.5" height="${at}" fill="#1d4ed8"/>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="800" height="600" viewBox="0 0 800 600">
    <rect width="800" height="600" fill="#fff"/>${bars.join('\n')}
    <text x="20" y="440" font-size="28">Caudal del río (m³/s)</text>
    <rect x="${800 * CORNER}" y="${600 * CORNER}" width="800" height="600" fill="rgb(${corner})"/>
  </svg>`;
  return { name: 'caudal.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) };
}

/** Presses the editor's "Add a picture", and chooses the file. */
export async function addPicture(editor, file) {
  const [chooser] = await Promise.all([
    editor.waitForEvent('filechooser'),
    editor.getByRole('button', { name: 'Add a picture' }).first().click(),
  ]);
  await chooser.setFiles(file);
  await editor.getByRole('img', { name: 'The picture' }).waitFor();
}

/** Runs in a page. Where the middle of the far corner is drawn, from the top left of the `<img>`. */
function cornerWithin(image, share) {
  const { width, height } = image.getBoundingClientRect();
  const padding = parseFloat(getComputedStyle(image).paddingLeft);
  const scale = Math.min(
    (width - 2 * padding) / image.naturalWidth,
    (height - 2 * padding) / image.naturalHeight,
  );
  return {
    x: width / 2 + (image.naturalWidth * scale * share) / 2,
    y: height / 2 + (image.naturalHeight * scale * share) / 2,
  };
}

/** Runs in a page. */
async function firstPixel(png) {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(png)])), 0, 0);
  return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

/** Waits until a screenshot has this colour in the far corner of the `<img>`. */
export async function assertShown(image, corner) {
  const page = image.page();
  await image.scrollIntoViewIfNeeded({ timeout: 30_000 });
  await image.evaluate((each) => each.decode());
  for (let tries = 0; ; tries++) {
    const [box, { x, y }] = [await image.boundingBox(), await image.evaluate(cornerWithin, CORNER)];
    const clip = { x: box.x + x - 1, y: box.y + y - 1, width: 2, height: 2 };
    const seen = await page.evaluate(firstPixel, [...(await page.screenshot({ clip }))]);
    if (seen.every((part, at) => Math.abs(part - corner[at]) <= TOLERANCE)) return;
    assert.ok(tries < 20, `The picture's far corner is rgb(${seen}), and not rgb(${corner}).`);
  }
}
