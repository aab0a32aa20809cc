import type { Letter } from '../common/messages.ts';

/** Draws a letter in one of the system's fonts, as a square of coverage. Returns its advance. */
export function drawLetter({ letter, size, side, x, y }: Letter, coverage: Uint8Array): number {
  const pen = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  if (!pen) return 0;
  const text = String.fromCodePoint(letter);
  pen.font = `${size}px sans-serif`;
  pen.fillText(text, x, y);
  const { data } = pen.getImageData(0, 0, side, side);
  for (let pixel = 0; pixel < coverage.length; ++pixel) coverage[pixel] = data[4 * pixel + 3] ?? 0;
  return pen.measureText(text).width;
}
