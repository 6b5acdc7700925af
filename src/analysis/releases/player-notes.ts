// Notes name what has changed and never quote it, so they spoil no lore. An author's private notes play no part.
import type { BookContents } from '../../model/book';
import { entryTitle, type Entry } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import { folderOf, folderTree } from '../../model/folder';
import type { Id } from '../../model/ids';
import { changedFields, fieldLabel } from '../../model/record-kinds';
import type { CardFields, Work } from '../../model/release';
import { firstFew, m, type Message, type Words } from '../../model/words/message';

const MOST_NAMED = 20;

/** They only label an entry for its author. */
const UNFELT_FIELDS: ReadonlySet<string> = new Set<EntryField>([
  'title',
  'name',
  'note',
  'tags',
  'fileId',
  'displayIndex',
  'addMemo',
]);

const SCAN_SETTINGS = [
  'scanDepth',
  'tokenBudget',
  'recursiveScanning',
  'matchWholeWords',
  'fuzzyMatching',
] as const;

/** To a player, an entry that is off or empty is not there. */
function playedEntries(contents: BookContents | undefined): Map<Id, Entry> {
  const tree = folderTree(contents?.folders ?? []);
  const played = contents?.entries.filter(
    ({ enabled, content, folderId }) => enabled && content.trim() && !folderOf(tree, folderId)?.off,
  );
  return new Map(played?.map((entry) => [entry.id, entry]));
}

const named = (entries: readonly Entry[]): readonly Words[] => firstFew(entries.map(entryTitle), MOST_NAMED);

function loreLines(before: BookContents | undefined, after: BookContents | undefined): (Message | false)[] {
  const [past, now] = [playedEntries(before), playedEntries(after)];
  const [added, rewritten, retuned]: [Entry[], Entry[], Entry[]] = [[], [], []];
  for (const entry of now.values()) {
    const earlier = past.get(entry.id);
    if (earlier === entry) continue;
    if (!earlier) added.push(entry);
    else if (earlier.content !== entry.content) rewritten.push(entry);
    else if (changedFields('entries', earlier, entry).some((field) => !UNFELT_FIELDS.has(field)))
      retuned.push(entry);
  }
  const removed = [...past.values()].filter(({ id }) => !now.has(id));
  const isScannedAnew = SCAN_SETTINGS.some(
    (field) => before && after && before.book[field] !== after.book[field],
  );
  return [
    added.length > 0 && m('New lore: {titles}.', { titles: named(added) }),
    rewritten.length > 0 && m('Rewritten lore: {titles}.', { titles: named(rewritten) }),
    retuned.length > 0 && m('Lore with new keys or settings: {titles}.', { titles: named(retuned) }),
    removed.length > 0 && m('Removed lore: {titles}.', { titles: named(removed) }),
    isScannedAnew && m('The book’s settings have changed.'),
  ];
}

function cardLines(before: CardFields | undefined, after: CardFields | undefined): (Message | false)[] {
  if (!after) return [];
  if (!before) return [m('It now comes as a card.')];
  const [had, has] = [before.alternateGreetings ?? [], after.alternateGreetings ?? []];
  const count = had.every((greeting) => has.includes(greeting)) ? has.length - had.length : 0;
  const fields = changedFields('characters', { id: '', ...before }, { id: '', ...after })
    .filter((field) => field !== 'version' && !(field === 'alternateGreetings' && count > 0))
    .map((field) => fieldLabel('characters', field));
  return [
    count > 0 && m('{count, plural, one {A new greeting.} other {# new greetings.}}', { count }),
    fields.length > 0 && m('Changed in the card: {fields}.', { fields }),
  ];
}

/** A line for each kind of change since the last release, if there was one. Empty if players would notice nothing. */
export function playerNotes(last: Work<CardFields> | undefined, now: Work<CardFields>): Message[] {
  if (last)
    return [...cardLines(last.card, now.card), ...loreLines(last.contents, now.contents)].filter(
      (line) => line !== false,
    );
  const count = playedEntries(now.contents).size;
  return [
    m(
      '{count, plural, =0 {First release.} one {First release, with # entry of lore.} other {First release, with # entries of lore.}}',
      { count },
    ),
  ];
}
