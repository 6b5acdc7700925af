import { useId, type ReactElement } from 'react';
import type { Entry } from '../../model/entry';
import {
  ENTRY_FIELD_NAMES,
  ENTRY_FIELDS,
  type EntryField,
  type FieldSection,
} from '../../model/entry-fields';
import { isInUse, positionText, valueText } from '../../model/field-values';
import { jsonText } from '../../model/support/long-numbers';
import { Fold } from '../kit/Fold';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { editField } from './edit-field';
import { FieldControl } from './FieldControl';
import { IgnoredNote, type Ignored } from './IgnoredNote';

const SECTION_TITLES: Record<Exclude<FieldSection, 'main'>, string> = {
  placement: 'Placement',
  matching: 'Matching',
  timing: 'Timing and chance',
  recursion: 'Recursion and groups',
  labels: 'Labels and notes',
  'other-apps': 'Other apps’ fields',
};

/** Bookkeeping that nearly every imported entry has, and that would crowd a summary. */
const UNREMARKABLE: readonly EntryField[] = ['fileId', 'displayIndex', 'addMemo', 'useProbability', 'mode'];

function fieldSummary(entry: Entry, field: EntryField): string {
  const { kind } = ENTRY_FIELDS[field];
  const label = say(ENTRY_FIELDS[field].label);
  if (kind === 'flag') return entry[field] ? label : `${label}: no`;
  return `${label}${kind === 'number' ? '' : ':'} ${say(valueText(field, entry[field]))}`;
}

function sectionSummary(entry: Entry, section: FieldSection, fields: readonly EntryField[]): string {
  if (section === 'placement') {
    const role = entry.position === 'depth' ? `, ${entry.role ?? 'system'}` : '';
    return `${say(positionText(entry))}${role}, order ${say(valueText('order', entry.order))}`;
  }
  const used = fields.filter((field) => isInUse(entry, field) && !UNREMARKABLE.includes(field));
  return (
    used.map((field) => fieldSummary(entry, field)).join(', ') ||
    (section === 'matching' ? 'App defaults' : 'Defaults')
  );
}

function FieldRow({
  entry,
  field,
  ignored,
}: {
  entry: Entry;
  field: EntryField;
  ignored: Ignored;
}): ReactElement {
  const editor = useEditor();
  const { label, help, kind } = ENTRY_FIELDS[field];
  const id = useId();
  const wide = kind === 'list' || kind === 'links' || field === 'note';
  return (
    <div className={`field-row ${wide ? 'field-row-wide' : ''}`}>
      <label htmlFor={id}>{say(label)}</label>
      <div className="field-row-control">
        <FieldControl
          id={id}
          stored
          field={field}
          value={entry[field]}
          onChange={(value, typing) => editField(editor, entry, field, value, typing)}
        />
      </div>
      <p className="soft small">{say(help)}</p>
      <IgnoredNote ignored={ignored} field={field} />
    </div>
  );
}

/** The record as its file had it, for the fields that Lorebench keeps without using. */
function KeptRecord({ record }: { record: object }): ReactElement {
  return (
    <details>
      <summary className="soft">{t('As it was in the file')}</summary>
      <pre className="kept-record" tabIndex={0}>
        {jsonText(record, 2)}
      </pre>
    </details>
  );
}

/** Every field but the common ones, folded behind summaries. */
export function FieldSections({ entry, ignored }: { entry: Entry; ignored: Ignored }): ReactElement {
  return (
    <div>
      {Object.entries(SECTION_TITLES).map(([name, title]) => {
        const section = name as FieldSection;
        const fields = ENTRY_FIELD_NAMES.filter((field) => ENTRY_FIELDS[field].section === section);
        const lost = fields.filter((field) => ignored.lost.includes(field)).length;
        const summary = (lost > 0 ? `${lost} ignored · ` : '') + sectionSummary(entry, section, fields);
        return (
          <Fold key={section} title={title} summary={summary}>
            {fields.map((field) => (
              <FieldRow key={`${entry.id} ${field}`} entry={entry} field={field} ignored={ignored} />
            ))}
            {section === 'other-apps' && entry.source && <KeptRecord record={entry.source.record} />}
          </Fold>
        );
      })}
    </div>
  );
}
