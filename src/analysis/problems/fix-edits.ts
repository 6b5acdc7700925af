import { editRecords, type Step } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';

export type KeyField = 'keys' | 'secondaryKeys';

/** What a fix does to one entry. It is applied to the entry as it is by then, and does nothing where it is no longer needed. */
export type FixEdit =
  | { op: 'set'; patch: Partial<Entry> }
  | { op: 'replace-key'; field: KeyField; key: string; keys: string[] }
  /** Removes the keys of `repeats`, but for the first `kept`. */
  | { op: 'drop-repeats'; field: KeyField; kept: string; repeats: string[] }
  | { op: 'replace-line'; line: string; with: string }
  /** Replaces it wherever it is in the content. */
  | { op: 'replace-text'; text: string; with: string }
  | { op: 'replace-content'; content: string; with: string }
  | { op: 'remove-link'; id: Id }
  | { op: 'group-to-tag'; group: string };

export interface EntryFixEdit {
  entryId: Id;
  edit: FixEdit;
}

/** What a fix does to a character's card. */
export interface CardEdit {
  characterId: Id;
  linksBook?: boolean;
  /** Each is made in every greeting that does not have it yet. */
  greetingEdits?: { text: string; with: string }[];
}

export function cardPatch(character: Omit<Character, 'id'>, edits: readonly CardEdit[]): Partial<Character> {
  const replacements = edits.flatMap(({ greetingEdits = [] }) => greetingEdits);
  const edited = (greeting: string): string =>
    replacements.reduce(
      (text, edit) => (text.includes(edit.with) ? text : text.replaceAll(edit.text, () => edit.with)),
      greeting,
    );
  const { firstMessage, alternateGreetings } = character;
  return {
    ...(edits.some(({ linksBook }) => linksBook) && { linkedToBook: true }),
    ...(replacements.length > 0 && {
      firstMessage: firstMessage && edited(firstMessage),
      alternateGreetings: alternateGreetings?.map(edited),
    }),
  };
}

/** Apps trim keys, so a key as an app has read it may differ from the stored one by its padding. */
export function isSameKey(a: string, b: string): boolean {
  return a.trim() === b.trim();
}

function patchFor(entry: Entry, edit: FixEdit): Partial<Entry> {
  switch (edit.op) {
    case 'set':
      return edit.patch;
    case 'replace-key': {
      const keys = entry[edit.field];
      const known = new Set(keys.map((key) => key.trim()));
      const fresh = [...new Set(edit.keys)].filter((key) => !known.has(key));
      const at = keys.findIndex((key) => isSameKey(key, edit.key));
      const others = (from: number, to?: number): string[] =>
        keys.slice(from, to).filter((key) => !isSameKey(key, edit.key));
      return at < 0 ? {} : { [edit.field]: [...others(0, at), ...fresh, ...others(at)] };
    }
    case 'drop-repeats': {
      const keys = entry[edit.field];
      const kept = keys.findIndex((key) => isSameKey(key, edit.kept));
      const repeats = new Set(edit.repeats.map((key) => key.trim()));
      return kept < 0
        ? {}
        : { [edit.field]: keys.filter((key, at) => at === kept || !repeats.has(key.trim())) };
    }
    case 'replace-line': {
      const lines = entry.content.split('\n');
      const at = lines.indexOf(edit.line);
      return at < 0 ? {} : { content: lines.with(at, edit.with).join('\n') };
    }
    case 'replace-text':
      return { content: entry.content.replaceAll(edit.text, () => edit.with) };
    case 'replace-content':
      return entry.content === edit.content ? { content: edit.with } : {};
    case 'remove-link':
      return { links: entry.links?.filter((id) => id !== edit.id) };
    case 'group-to-tag': {
      const groups = entry.group?.split(',').map((name) => name.trim()) ?? [];
      if (!groups.includes(edit.group)) return {};
      const group = groups.filter((name) => name !== edit.group).join(', ');
      return { group, tags: [...new Set([...(entry.tags ?? []), edit.group])] };
    }
  }
}

/** Several edits of one entry are made one after another. */
function patchesFor(entries: readonly Entry[], edits: readonly EntryFixEdit[]): Map<Entry, Partial<Entry>> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const patches = new Map<Entry, Partial<Entry>>();
  for (const { entryId, edit } of edits) {
    const entry = byId.get(entryId);
    if (!entry) continue;
    const earlier = patches.get(entry);
    patches.set(entry, { ...earlier, ...patchFor({ ...entry, ...earlier }, edit) });
  }
  return patches;
}

export function fixStep(entries: readonly Entry[], edits: readonly EntryFixEdit[]): Step {
  const patches = patchesFor(entries, edits);
  return editRecords('entries', [...patches.keys()], (entry) => patches.get(entry) ?? {});
}

/** The entries as they would be. Those with no edit stay the same objects. */
export function withFixEdits(entries: readonly Entry[], edits: readonly EntryFixEdit[]): Entry[] {
  const patches = patchesFor(entries, edits);
  return entries.map((entry) => (patches.has(entry) ? { ...entry, ...patches.get(entry) } : entry));
}
