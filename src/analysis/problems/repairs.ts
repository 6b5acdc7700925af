import { editRecords, type Step } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';

export type KeyField = 'keys' | 'secondaryKeys';

/** A mend of one entry. It is applied to the entry as it is by then, and does nothing where it is no longer needed. */
export type Repair =
  | { op: 'set'; patch: Partial<Entry> }
  | { op: 'replace-key'; field: KeyField; key: string; keys: string[] }
  /** Removes the keys of `repeats`, but for the first `kept`. */
  | { op: 'drop-repeats'; field: KeyField; kept: string; repeats: string[] }
  | { op: 'replace-line'; line: string; with: string }
  | { op: 'remove-link'; id: Id }
  | { op: 'group-to-tag'; group: string };

export interface EntryRepair {
  entryId: Id;
  repair: Repair;
}

/** Apps trim keys, so a key as an app has read it may differ from the stored one by its padding. */
export function isSameKey(a: string, b: string): boolean {
  return a.trim() === b.trim();
}

function patchFor(entry: Entry, repair: Repair): Partial<Entry> {
  switch (repair.op) {
    case 'set':
      return repair.patch;
    case 'replace-key': {
      const keys = entry[repair.field];
      const known = new Set(keys.map((key) => key.trim()));
      const fresh = [...new Set(repair.keys)].filter((key) => !known.has(key));
      const at = keys.findIndex((key) => isSameKey(key, repair.key));
      const others = (from: number, to?: number): string[] =>
        keys.slice(from, to).filter((key) => !isSameKey(key, repair.key));
      return at < 0 ? {} : { [repair.field]: [...others(0, at), ...fresh, ...others(at)] };
    }
    case 'drop-repeats': {
      const keys = entry[repair.field];
      const kept = keys.findIndex((key) => isSameKey(key, repair.kept));
      const repeats = new Set(repair.repeats.map((key) => key.trim()));
      return kept < 0
        ? {}
        : { [repair.field]: keys.filter((key, at) => at === kept || !repeats.has(key.trim())) };
    }
    case 'replace-line': {
      const lines = entry.content.split('\n');
      const at = lines.indexOf(repair.line);
      return at < 0 ? {} : { content: lines.with(at, repair.with).join('\n') };
    }
    case 'remove-link':
      return { links: entry.links?.filter((id) => id !== repair.id) };
    case 'group-to-tag': {
      const groups = entry.group?.split(',').map((name) => name.trim()) ?? [];
      if (!groups.includes(repair.group)) return {};
      const group = groups.filter((name) => name !== repair.group).join(', ');
      return { group, tags: [...new Set([...(entry.tags ?? []), repair.group])] };
    }
  }
}

/** Several repairs of one entry are made one after another. */
function patchesFor(entries: readonly Entry[], repairs: readonly EntryRepair[]): Map<Entry, Partial<Entry>> {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const patches = new Map<Entry, Partial<Entry>>();
  for (const { entryId, repair } of repairs) {
    const entry = byId.get(entryId);
    if (!entry) continue;
    const earlier = patches.get(entry);
    patches.set(entry, { ...earlier, ...patchFor({ ...entry, ...earlier }, repair) });
  }
  return patches;
}

export function repairStep(entries: readonly Entry[], repairs: readonly EntryRepair[]): Step {
  const patches = patchesFor(entries, repairs);
  return editRecords('entries', [...patches.keys()], (entry) => patches.get(entry) ?? {});
}

/** The entries as they would be. Those with no repair stay the same objects. */
export function repaired(entries: readonly Entry[], repairs: readonly EntryRepair[]): Entry[] {
  const patches = patchesFor(entries, repairs);
  return entries.map((entry) => (patches.has(entry) ? { ...entry, ...patches.get(entry) } : entry));
}
