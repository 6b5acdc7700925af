import type { Entry } from './entry';
import { effectiveValue, ENTRY_FIELDS, POSITION_LABELS, type EntryField } from './entry-fields';
import { m, type Words } from './words/message';

export type FieldValue = Entry[EntryField];

/** Where entries are edited, `constant` is a choice between two modes. Reports and files call it by its label. */
export const MODE_LABELS = { keys: m('On keys'), always: m('Always') };

/** What the table and a bulk edit call a field. */
export function fieldName(field: EntryField): Words {
  return field === 'constant' ? m('Mode') : ENTRY_FIELDS[field].label;
}

export function modeOf(constant: FieldValue): keyof typeof MODE_LABELS {
  return constant ? 'always' : 'keys';
}

/** A value as an author reads it. An unset one reads as what it acts as. */
export function valueText(field: EntryField, value: FieldValue): Words {
  const { kind, choices, assumed, unsetLabel = '' } = ENTRY_FIELDS[field];
  const shown = value ?? assumed;
  if (shown === undefined) return unsetLabel;
  if (Array.isArray(shown))
    return kind === 'links'
      ? m('{count, plural, one {# link} other {# links}}', { count: shown.length })
      : shown.join(', ');
  if (typeof shown === 'boolean') return shown ? m('Yes') : m('No');
  return (choices && Object.hasOwn(choices, shown) && choices[shown]) || String(shown);
}

/** Whether the field does anything that it would not do while unset. */
export function isInUse(entry: Entry, field: EntryField): boolean {
  const value = entry[field];
  if (value === undefined || value === '') return false;
  return Array.isArray(value) ? value.length > 0 : value !== ENTRY_FIELDS[field].assumed;
}

const EMPTY_VALUES: Partial<Entry> = { title: '', content: '', enabled: true, keys: [], secondaryKeys: [] };

/** The patch that gives a field a value. Clearing unsets a field, or empties one that every entry must have. */
export function fieldPatch(entry: Entry, field: EntryField, value: FieldValue): Partial<Entry> {
  const patch: Partial<Entry> = { [field]: value ?? EMPTY_VALUES[field] };
  // An author who gives a first secondary key, or a chance, means it to count. A switch that they can see is left alone.
  if (field === 'secondaryKeys' && entry.secondaryKeys.length === 0 && patch.secondaryKeys?.length)
    patch.selective = true;
  if (
    field === 'probability' &&
    entry.useProbability === false &&
    !isInUse(entry, field) &&
    value !== undefined
  )
    patch.useProbability = true;
  return patch;
}

export function positionText(entry: Entry): Words {
  const position = entry.position ?? 'before_char';
  return position === 'depth'
    ? m('Depth {depth, number}', { depth: effectiveValue(entry, 'depth') ?? 0 })
    : POSITION_LABELS[position];
}
