import { RULES } from '../activation/apps/rules';
import type { Outline } from '../activation/outline';
import { readDelivery } from '../activation/read-delivery';
import { deliver } from '../formats/deliver';
import type { AppId } from '../model/chat';
import { newEntry, type Entry } from '../model/entry';
import { ENTRY_FIELDS, type EntryField } from '../model/entry-fields';
import { isInUse } from '../model/field-values';
import type { Id } from '../model/ids';
import type { FormatId } from '../model/source';
import { memoized } from '../model/support/memoized';
import { departures, SETTINGS } from './export/departures';

/** The fields that are set on the entry, and that the app's reading of it does not follow. */
export function fieldsNotFollowed(entry: Entry, outline: Outline, app: AppId): EntryField[] {
  const acting = RULES[app].actingFields(outline.read);
  return departures(entry, outline, app, acting).flatMap(({ field, kind }) => {
    // A broken link and an entry without keys are problems of their own.
    if (field === 'links' ? acting.links : field === 'constant' && outline.keys.length === 0) return [];
    // An order only counts beside the others, and an export may shift them all.
    const isLost =
      kind === 'ignored' ||
      kind === 'live-though-off' ||
      (kind === 'altered' && field !== 'order' && field !== 'keys');
    return isLost && isInUse(entry, field) ? field : [];
  });
}

const BOOK = { id: 'book', name: '', revision: 0, recursiveScanning: true };
const LINKED = newEntry({ id: 'linked', bookId: BOOK.id, place: Infinity });

function readAlone(entry: Entry, app: AppId, format: FormatId): Outline | undefined {
  const entries = [{ ...entry, folderId: undefined, links: entry.links?.map(() => LINKED.id) }, LINKED];
  const outlines = readDelivery(app, deliver({ book: BOOK, folders: [], entries }, format));
  return Array.from(outlines).find(({ id }) => id === entry.id);
}

/** `fieldsNotFollowed`, for an entry that no app has read yet. */
export function ignoredFields(entry: Entry, app: AppId, format: FormatId): EntryField[] {
  const outline = readAlone(entry, app, format);
  return outline ? fieldsNotFollowed(entry, outline, app) : [];
}

const PLAIN = newEntry({ id: 'probe', bookId: BOOK.id, place: 0, keys: ['eel', 'eels?'], content: 'Eels.' });

/** Sample entries, chosen so that every field makes a difference in at least one. */
const PROBES: readonly Entry[] = [
  { ...PLAIN, position: 'depth', depth: 0, probability: 50, selective: true, secondaryKeys: ['quay'] },
  { ...PLAIN, position: 'outlet', outletName: 'a', secondaryKeys: ['quay'] },
  { ...PLAIN, useRegex: true, keys: ['eel'] },
];

function otherValues(field: EntryField): unknown[] {
  const { kind, choices = {} } = ENTRY_FIELDS[field];
  if (kind === 'choice') return Object.keys(choices);
  return kind === 'flag' ? [true, false] : [kind === 'number' ? 7 : kind === 'text' ? 'x' : ['x']];
}

function readingOf(entry: Entry, app: AppId, format: FormatId): string {
  const outline = readAlone(entry, app, format);
  if (!outline) return '';
  const { standing, text, matchMode, conditions, keys, read } = outline;
  return JSON.stringify([standing, text, matchMode, conditions, keys, RULES[app].actingFields(read)]);
}

const usualReadings = memoized((app: AppId, format: FormatId) =>
  PROBES.map((probe) => readingOf(probe, app, format)),
);

/** Whether an app that is given the book in this format reads an entry the same, whatever the field holds. */
export const isAlwaysIgnored = memoized(
  (field: EntryField, app: AppId, format: FormatId): boolean =>
    SETTINGS.includes(field) &&
    PROBES.every((probe, at) =>
      otherValues(field).every(
        (value) => readingOf({ ...probe, [field]: value }, app, format) === usualReadings(app, format)[at],
      ),
    ),
);

export interface IgnoredFields {
  app: AppId;
  format: FormatId;
  entryId?: Id;
  /** The app has no use for these at all. */
  always: readonly EntryField[];
  /** These are set on the entry, to no effect. */
  lost: readonly EntryField[];
}

export function fieldsIgnoredBy(app: AppId, format: FormatId, entry: Entry | undefined): IgnoredFields {
  const always = SETTINGS.filter((field) => isAlwaysIgnored(field, app, format));
  return { app, format, entryId: entry?.id, always, lost: entry ? ignoredFields(entry, app, format) : [] };
}
