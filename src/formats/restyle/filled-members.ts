import type { Entry } from '../../model/entry';
import { isJsonObject, type JsonObject } from '../../model/json';
import type { Character } from '../../model/scopes';
import { layoutOf } from '../adapters/layouts';
import { unknownMembers, withMemberOf } from '../unknown-members';

function filled(own: JsonObject, theirs: JsonObject, skipped: Set<string>, path: string[] = []): JsonObject {
  const added = Object.entries(theirs).flatMap(([name, value]) => {
    const [mine, at] = [Object.hasOwn(own, name) ? own[name] : undefined, [...path, name]];
    if (skipped.has(JSON.stringify(at))) return [];
    if (isJsonObject(value) && (mine === undefined || isJsonObject(mine)))
      return [[name, filled(mine ?? {}, value, skipped, at)] as const];
    return mine === undefined ? [[name, value] as const] : [];
  });
  return { ...own, ...Object.fromEntries(added) };
}

/**
 * An app that saves a file spells out its defaults. A merge sees no change in that, so the entry is given them here, from its row in
 * the file, lest a write take them out again. Unknown members are the merge's to take or leave.
 */
export function withFilledMembers(entry: Entry, row: Entry | undefined): Entry {
  const { source } = entry;
  if (!source || !row?.source || !layoutOf(source) || layoutOf(source) !== layoutOf(row.source)) return entry;
  const unknown = new Set(unknownMembers('entries', row.source)?.paths.map((path) => JSON.stringify(path)));
  return { ...entry, source: { ...source, record: filled(source.record, row.source.record, unknown) } };
}

const FRAME = ['assets', 'avatar', 'chat', 'create_date', 'modification_date'];

/** A card with the file's own list of assets and the app's stamps, which a merge passes over too. */
export function withFrameOf(card: Character, file: Character | undefined): Character {
  const [{ source }, from] = [card, file?.source];
  if (!source || source.format !== from?.format) return card;
  const record = FRAME.flatMap((name) => [[name], ['data', name]]).reduce(
    (own, path) => withMemberOf(own, from.record, path),
    source.record,
  );
  return { ...card, source: { ...source, record } };
}
