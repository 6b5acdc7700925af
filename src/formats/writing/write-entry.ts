import { splitDecorators } from '../../model/syntax/decorators';
import type { Entry } from '../../model/entry';
import { FORMATS } from '../../model/formats';
import type { Source } from '../../model/source';
import type { BookFacts, FileId, Layout } from '../adapters/layout';
import { layoutOf } from '../adapters/layouts';
import { hasPatterns } from '../conversions/common';
import { decoratorsFormat } from '../conversions/from-decorators';
import { carriedIn } from '../mapping/carried';
import { readRecord } from '../mapping/read-record';
import { ENTRY_VALUES, valuesOf, type EntryValues } from '../mapping/values';
import { writeRecord, type WriteRequest, type Written } from '../mapping/write-record';
import type { Whereabouts } from '../reading/read-folders';
import { withText } from '../stored-rows';
import type { IdClaim, RowName } from './plan-ids';

/** All that an entry's row depends on, besides the entry. */
export interface Surroundings {
  name: RowName;
  whereabouts: Whereabouts;
  /** The ids in the file of the entries that it links to. */
  links?: string[];
  /** Its place in the list, where that has to be said. */
  displayIndex?: number;
  facts: BookFacts;
}

export interface WriteStyle extends Pick<WriteRequest<unknown>, 'tidy' | 'clean'> {
  /** The author has asked for the private notes to go into the file. */
  notes?: boolean;
}

export interface WrittenEntry extends Written<EntryValues> {
  entry: Entry;
  /** The author's values, as they were handed to the writer. */
  wanted: EntryValues;
}

/** An entry's id in the file that it came from, and as the author knows it. They differ if we once renumbered it. */
function idsIn(layout: Layout, { record }: Source): Record<'inFile' | 'authors', FileId | undefined> {
  const { sent, values } = readRecord(layout.entry, record);
  return { inFile: sent.fileId, authors: values.fileId };
}

export function idClaim({ id, fileId, source }: Entry, layout: Layout): IdClaim {
  if (!source || layoutOf(source) !== layout) return { id, fileId, isOwn: false };
  const { key, repeatsId } = source;
  if (fileId !== undefined && !carriedIn(source.record)) return { id, fileId, isOwn: true, key, repeatsId };
  const { inFile, authors } = idsIn(layout, source);
  // A copy of an entry has its record, but no id.
  if (fileId === undefined && inFile !== undefined) return { id, isOwn: false };
  return { id, fileId: fileId === authors ? inFile : fileId, isOwn: true, key, repeatsId };
}

/** Unasked, only the note that the file came with goes back into it, and only while the author has cut nothing from it. */
function noteToWrite(
  { note, source }: Entry,
  layout: Layout,
  { notes, tidy }: WriteStyle,
): string | undefined {
  if (notes || !note) return note;
  const own =
    !tidy && source && layoutOf(source) === layout && readRecord(layout.entry, source.record).values.note;
  return own && note.includes(own) ? own : undefined;
}

/** One folder may be spelt in two Unicode forms. A row that goes home keeps its own. */
function pathToWrite({ source }: Entry, layout: Layout, path: string[] | undefined): string[] | undefined {
  const spelt = JSON.stringify(path ?? []);
  if (!source || layoutOf(source) !== layout || spelt.normalize('NFD') === spelt.normalize()) return path;
  const own = readRecord(layout.entry, source.record).values.folderPath;
  return JSON.stringify(own ?? []).normalize() === spelt.normalize() ? own : path;
}

export function writeEntry(
  entry: Entry,
  layout: Layout,
  { name, whereabouts, links, displayIndex, facts }: Surroundings,
  style: WriteStyle,
): WrittenEntry {
  const { source, keys, secondaryKeys, enabled } = entry;
  const home = layoutOf(source);
  const wanted = Object.assign(valuesOf<EntryValues>(ENTRY_VALUES, entry), whereabouts, {
    folderOff: (enabled && whereabouts.folderOff) || undefined,
    folderPath: pathToWrite(entry, layout, whereabouts.folderPath),
    keys: keys.filter(Boolean),
    secondaryKeys: secondaryKeys.filter(Boolean),
    links,
    note: noteToWrite(entry, layout, style),
    patternDialect: hasPatterns(entry) ? entry.patternDialect : layout.patternDialect,
  });
  const decoratorsFrom =
    splitDecorators(entry.content).lines.length > 0 ? decoratorsFormat(source) : undefined;
  const wouldBeMisread =
    decoratorsFrom && FORMATS[decoratorsFrom].hasRisuDecorators !== FORMATS[layout.format].hasRisuDecorators;
  const written = writeRecord(layout.entry, wanted, {
    ...style,
    original: source &&
      home && {
        dialect: home.entry,
        record: withText(home, source.record, entry.content),
        isHome: home === layout,
      },
    imposed: displayIndex === undefined ? { fileId: name.fileId } : { fileId: name.fileId, displayIndex },
    circumstances: { origin: source?.format, decoratorsFrom, ...facts },
    carry: wouldBeMisread ? { decoratorsFrom } : undefined,
  });
  return { entry, wanted, ...written };
}
