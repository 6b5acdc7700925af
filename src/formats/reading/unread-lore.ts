// Finds what a reading passed over although it looks as if it mattered, so that nothing is guessed in silence.
import type { Entry } from '../../model/entry';
import { isJsonObject, type Json, type JsonObject } from '../../model/json';
import { firstFew, m } from '../../model/words/message';
import { namesNotice } from '../adapters/doubts';
import { hasAny, someRow, type Layout } from '../adapters/layout';
import type { Notice } from '../draft';
import { leftoversOf } from '../mapping/leftovers';
import type { Path } from '../mapping/paths';
import { fileNotice } from '../notices';

const SETTING_WORD = new RegExp(
  [
    '\\b((en|dis)abled?|(in)?active|(de)?activat(e|ed|ion)|off|on$|hidden|muted|status|mode|strategy|switch|toggle',
    '|always|constant|pinned|permanent|logic|operator|conditions?|selective|secondary|exclude|require[sd]?',
    '|pos|position|placement|depth|insert(ion)?|inject(ion)?|chance|prob|probability|percent(age)?|odds|likelihood)\\b',
    '|启用|禁用|开关|常驻|逻辑|位置|深度|概率|有効|無効|確率|활성|확률|위치',
  ].join(''),
);

function wordsIn(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase();
}

function settingsIn(record: JsonObject, prefix = ''): string[] {
  return Object.entries(record).flatMap(([name, value]) => {
    if (SETTING_WORD.test(wordsIn(name))) return prefix + name;
    return isJsonObject(value) ? settingsIn(value, `${prefix}${name}.`) : [];
  });
}

/** A row with none of these was written for no app that we know, so its numbers need not be SillyTavern's. */
const KNOWN_MARKS = ['insertion_order', 'insertionOrder', 'extensions', 'uid', 'keysecondary'];

function guessedIn(row: JsonObject): string[] {
  if (hasAny(row, ...KNOWN_MARKS)) return [];
  return ['position', 'selectiveLogic', 'probability'].filter((name) => typeof row[name] === 'number');
}

/** For a file that does not name its format: the members that look like a switch, logic, position or chance. */
export function unclearSettings(layout: Layout, entries: readonly Entry[]): Notice[] {
  return namesNotice(
    entries,
    {
      code: 'settings-unclear',
      says: (fields) =>
        m('Some fields look like settings, but their meaning is not known: {fields}', { fields }),
      detail: m('The file keeps them. Check each entry’s switch, logic, position and chance.'),
    },
    (row) => [...settingsIn(leftoversOf(layout.entry, row) ?? {}), ...guessedIn(row)],
  );
}

const LORE_NAME = /lore|world.?(info|book)|character.?book|memory.?book|世界书/i;
/** Apps put a book into a card's `extensions`, perhaps in a list. Nothing deeper is searched. */
const SEARCHED_LEVELS = 7;

function isEntryLike(row: JsonObject, isUnderLoreName: boolean): boolean {
  return (
    hasAny(row, 'content', 'text', 'entry', 'value', 'body', 'description') &&
    !hasAny(row, 'entries') &&
    (isUnderLoreName || hasAny(row, 'keys', 'key', 'keywords', 'triggers'))
  );
}

function placesOfLore(value: Json | undefined, path: Path): Path[] {
  const isUnderLoreName = path.some((name) => LORE_NAME.test(name));
  if (typeof value === 'string')
    return isUnderLoreName && /^\s*[[{]\s*["{]|\S\n+\S/.test(value) ? [path] : [];
  if (typeof value !== 'object' || value === null || path.length > SEARCHED_LEVELS) return [];
  const isList = Array.isArray(value) || isUnderLoreName;
  if (isList && someRow(value, (row) => isEntryLike(row, isUnderLoreName))) return [path];
  return Object.entries(value).flatMap(([name, inner]) => placesOfLore(inner, [...path, name]));
}

/** `card` is without the book that was read. If there was one, another `character_book` is only a copy of it. */
export function unplacedLore(card: JsonObject, hasEntries: boolean): Notice[] {
  const places = placesOfLore(card, [])
    .filter((path) => !(hasEntries && path.includes('character_book')))
    .map((path) => path.join('.').slice(0, 80));
  if (places.length === 0) return [];
  return [
    fileNotice(
      'lore-unplaced',
      m('The card seems to have lore where Lorebench does not read it: {places}', {
        places: firstFew(places),
      }),
      m('It stays in the card. To edit it, export it from its app as a lorebook, and import that.'),
    ),
  ];
}
