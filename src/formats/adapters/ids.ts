import type { FileId, IdRule } from './layout';

/** The largest number that JavaScript sorts as an index when it is the name of a member. */
const MAX_INDEX = 2 ** 32 - 2;

export function wholeNumber(id: FileId): number | undefined {
  const number = Number(id);
  const isPlain = Number.isInteger(number) && (typeof id === 'number' || String(number) === id);
  return isPlain && number >= 0 && number <= MAX_INDEX ? number : undefined;
}

/** Has the form of a version 4 UUID, but is the same every time for one seed, as an export must be. */
export function uuidFrom(seed: string): string {
  const words = [0x811c9dc5, 0x9e3779b9, 0x85ebca6b, 0xc2b2ae35].map((start) => {
    let hash = start;
    for (let at = 0; at < seed.length; at++) {
      hash = Math.imul(hash ^ seed.charCodeAt(at), 0x21f0aaad);
      hash ^= hash >>> 15;
    }
    return (Math.imul(hash, 0x735a2d97) >>> 0).toString(16).padStart(8, '0');
  });
  return words.join('').replace(/^(.{8})(.{4}).(.{3}).(.{3})/, '$1-$2-4$3-a$4-');
}

export const NUMBER_IDS: IdRule = { accept: wholeNumber, make: (next) => next };

export const UUID_IDS: IdRule = {
  accept: (id) => (typeof id === 'string' && id !== '' ? id : undefined),
  make: (_, seed) => uuidFrom(seed),
};
