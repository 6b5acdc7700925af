import type { Json } from '../../model/json';
import { splitAtCommas, splitKeys } from '../../model/syntax/keys';
import { isMarkedNumber, jsonText, scalarText } from '../../model/support/long-numbers';

/** How one value is written in a file. Null is unset everywhere, so a codec never sees it. */
export interface Codec<T> {
  /** Tolerant. Nothing if the value means unset, or cannot be understood. */
  read: (json: NonNullable<Json>) => T | undefined;
  /** Whether the value is of the kind that the format asks for. Reading any other is a repair. */
  fits: (json: NonNullable<Json>) => boolean;
  /** `previous` is what stood there, for a codec that keeps the file's own style. */
  write(value: T, previous?: Json): Json | undefined;
}

function isScalar(json: Json): json is string | number | boolean {
  return typeof json !== 'object';
}

function isText(json: Json): boolean {
  return typeof json === 'string' && !isMarkedNumber(json);
}

export const text: Codec<string> = {
  read(json) {
    if (isScalar(json)) return scalarText(json);
    if (Array.isArray(json) && json.every(isScalar)) return json.map(scalarText).join('\n');
    // Content is sometimes written as a nested object. Its words still count.
    return Object.keys(json).length > 0 ? jsonText(json, 2) : undefined;
  },
  fits: isText,
  write: (value) => value,
};

export const number: Codec<number> = {
  read(json) {
    const value = typeof json === 'string' && json.trim() ? Number(json) : json;
    return typeof value === 'number' && Number.isFinite(value) ? value : undefined;
  },
  fits: (json) => Number.isFinite(isMarkedNumber(json) ? Number(json) : json),
  write: (value) => value,
};

/** For a setting where the app writes 0 for "not set". */
export const numberOrZero: Codec<number> = { ...number, read: (json) => number.read(json) || undefined };

export const flag: Codec<boolean> = {
  read(json) {
    if (typeof json !== 'string') return isScalar(json) ? Boolean(json) : undefined;
    if (/^\s*(true|yes|on|1)\s*$/i.test(json)) return true;
    return /^\s*(false|no|off|0)\s*$/i.test(json) ? false : undefined;
  },
  fits: (json) => typeof json === 'boolean',
  write: (value) => value,
};

/** `disable` for `enabled`. */
export const negatedFlag: Codec<boolean> = {
  ...flag,
  read(json) {
    const value = flag.read(json);
    return value === undefined ? undefined : !value;
  },
  write: (value) => !value,
};

/** A level, where true is 1 and false is 0. */
export const level: Codec<number> = {
  read(json) {
    const value = number.read(json) ?? flag.read(json);
    return value === undefined ? undefined : Number(value);
  },
  fits: (json) => number.fits(json) || flag.fits(json),
  write: (value, previous) => (typeof previous === 'boolean' && value <= 1 ? value > 0 : value),
};

export const identifier: Codec<string | number> = {
  read: (json) => (typeof json === 'string' ? scalarText(json) : typeof json === 'number' ? json : undefined),
  fits: (json) => typeof json === 'string' || typeof json === 'number',
  write: (value) => value,
};

function readList(json: NonNullable<Json>): string[] | undefined {
  if (Array.isArray(json)) {
    const items = json.filter(isScalar).map(scalarText);
    return items.includes('') ? items.filter((item) => item !== '') : items;
  }
  if (!isScalar(json)) return undefined;
  if (typeof json === 'string' && /^\s*\[\s*["\]]/.test(json)) {
    try {
      return readList(JSON.parse(json) as Json[]);
    } catch {
      // It only starts like a list in quotes.
    }
  }
  return splitKeys(scalarText(json));
}

/** An item is never split, and an empty one is no item. */
export const list: Codec<string[]> = {
  read: readList,
  fits: (json) => Array.isArray(json) && json.every(isText),
  write: (value) => value,
};

/** One string, which the apps split at every comma, even inside a pattern. */
export const commaList: Codec<string[]> = {
  read: (json) => (typeof json === 'string' ? splitAtCommas(json) : readList(json)),
  fits: isText,
  write: (value, previous) => value.join(typeof previous === 'string' && /,\S/.test(previous) ? ',' : ', '),
};

/** One of a few values, written as its place in `values`. */
export function numbered<T extends string>(values: readonly T[]): Codec<T> {
  return {
    read: (json) => values[number.read(json) ?? -1] ?? values.find((value) => value === json),
    fits: (json) => typeof json === 'number' && values[json] !== undefined,
    write: (value) => values.indexOf(value),
  };
}

/** One of a few values. Each has its words in the file, of which the first is written. A word that two share means the first. */
export function worded<T extends string>(words: Record<T, readonly (string | number)[]>): Codec<T> {
  const meanings = new Map(
    (Object.keys(words) as T[])
      .toReversed()
      .flatMap((value) => words[value].map((word) => [String(word), value] as const)),
  );
  const read = (json: Json): T | undefined =>
    isScalar(json)
      ? meanings.get(
          String(json)
            .normalize('NFKC')
            .trim()
            .toLowerCase()
            .replace(/[.。]$/, ''),
        )
      : undefined;
  return { read, fits: (json) => json === '' || read(json) !== undefined, write: (value) => words[value][0] };
}
