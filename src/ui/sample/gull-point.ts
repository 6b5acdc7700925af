import { drawnPng, writePng } from '../../formats/containers/png';

const COLOURS = {
  sky: 0x22304a,
  beam: 0x35695f,
  lamp: 0x9bf0b4,
  wall: 0xe9e2d0,
  band: 0xa8483c,
  rock: 0x11161f,
  sea: 0x2f4a68,
};
const NAMES = Object.keys(COLOURS);

function colourAt(x: number, y: number): keyof typeof COLOURS {
  const fromMiddle = Math.abs(x - 200);
  const isRoof = y < 170 && fromMiddle < y - 130;
  const isGallery = y >= 215 && y < 227 && fromMiddle < 46;
  if (isRoof || isGallery || y > 470 + fromMiddle ** 2 / 220) return 'rock';
  if (y >= 170 && y < 215 && fromMiddle < 27) return 'lamp';
  if (y >= 227 && fromMiddle < 8 + y / 9) return Math.floor((y - 227) / 52) % 2 ? 'band' : 'wall';
  if (Math.abs(y - 192) < 8 + fromMiddle / 3) return 'beam';
  return y > 440 + 3 * Math.sin(x / 11) ? 'sea' : 'sky';
}

/** The sample card's picture: the lighthouse, burning green. */
export function gullPointPicture(): Uint8Array {
  return writePng(drawnPng(Object.values(COLOURS), (x, y) => NAMES.indexOf(colourAt(x, y))));
}
