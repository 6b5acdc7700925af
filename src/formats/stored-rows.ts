import type { Id } from '../model/ids';
import type { JsonObject } from '../model/json';
import type { Source } from '../model/source';
import type { Layout } from './adapters/layout';
import type { Mapping } from './mapping/mapping';
import { getAt, withAt, type Path } from './mapping/paths';
import type { EntryValues } from './mapping/values';

/** Stands in a stored record for the entry's content, so that the library holds the text once. */
const TEXT_MARK = '\0content';

const MISSING = 'missing:';

const textMappings = new WeakMap<Layout, Mapping<EntryValues> | undefined>();
function textPathsOf(layout: Layout, record: JsonObject): readonly Path[] {
  if (!textMappings.has(layout)) {
    textMappings.set(
      layout,
      layout.entry.mappings.find(({ fields }) => fields.includes('content')),
    );
  }
  const mapping = textMappings.get(layout);
  return mapping?.pathsIn?.(record) ?? mapping?.paths ?? [];
}
function replaceText(layout: Layout, record: JsonObject, text: string, by: string): JsonObject {
  return textPathsOf(layout, record).reduce(
    (result, path) => (getAt(record, path) === text ? withAt(result, path, by) : result),
    record,
  );
}

/** A row whose text is not simply the content, or that spells it in two ways that differ, is stored whole. */
export function withoutText(layout: Layout, row: JsonObject, content: string): JsonObject {
  const agree = textPathsOf(layout, row).every((path) => (getAt(row, path) ?? content) === content);
  return agree ? replaceText(layout, row, content, TEXT_MARK) : row;
}

export function withText(layout: Layout, record: JsonObject, content: string): JsonObject {
  return replaceText(layout, record, TEXT_MARK, content);
}

export function sourceIn({ id, format }: Layout, record: JsonObject): Source {
  return id === format ? { format, record } : { format, layout: id, record };
}

/** A reference to a folder or an entry that the file lacks. It names no record, and is written back as it was. */
export function danglingId(ref: string): Id {
  return MISSING + ref;
}

export function danglingRef(id: Id | undefined): string | undefined {
  return id?.startsWith(MISSING) ? id.slice(MISSING.length) : undefined;
}
