import { useId, useState, type ReactElement } from 'react';
import { isFieldOf } from '../../activation/apps/used-fields';
import type { AppId } from '../../model/chat';
import type { Entry } from '../../model/entry';
import {
  ENTRY_FIELD_NAMES,
  ENTRY_FIELDS,
  type EntryField,
  type FieldSection,
} from '../../model/entry-fields';
import { isInUse, positionText, valueText } from '../../model/field-values';
import { jsonText } from '../../model/support/long-numbers';
import { m, series, type Message, type Words } from '../../model/words/message';
import { HelpButton } from '../help/HelpButton';
import { HELP_TOPICS } from '../help/topics';
import { Fold } from '../kit/Fold';
import { say, t } from '../kit/words';
import { useAppsInView } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import { editField } from './edit-field';
import { FieldControl } from './FieldControl';
import { IgnoredNote, type Ignored } from './IgnoredNote';

/** `special` has the fields that only one app has, where that is one of the author's. */
type Section = FieldSection | 'special';

const SECTION_TITLES: Record<Exclude<Section, 'main'>, Message> = {
  placement: m('Placement'),
  matching: m('Matching'),
  timing: m('Timing and chance'),
  recursion: m('Recursion and groups'),
  special: m('Special fields'),
  labels: m('Labels and notes'),
  'other-apps': m('Other apps’ fields'),
};

/** Bookkeeping that nearly every imported entry has, and that would crowd a summary. */
const UNREMARKABLE: readonly EntryField[] = ['fileId', 'displayIndex', 'addMemo', 'useProbability', 'mode'];

function fieldSummary(entry: Entry, field: EntryField): Words {
  const { label, kind } = ENTRY_FIELDS[field];
  if (kind === 'flag') return entry[field] ? label : m('{field}: no', { field: label });
  const value = valueText(field, entry[field]);
  return kind === 'number'
    ? m('{field} {number}', { field: label, number: value })
    : m('{field}: {value}', { field: label, value });
}

function setFields(entry: Entry): EntryField[] {
  return ENTRY_FIELD_NAMES.filter((field) => isInUse(entry, field) && !UNREMARKABLE.includes(field));
}

function sectionOf(field: EntryField, apps: readonly AppId[], set: readonly EntryField[]): Section {
  const { section } = ENTRY_FIELDS[field];
  if (isFieldOf(apps, field)) return section === 'other-apps' ? 'special' : section;
  return set.includes(field) ? section : 'other-apps';
}

function sectionSummary(entry: Entry, section: Section, fields: readonly EntryField[]): Words {
  if (section === 'placement') {
    const [position, order] = [positionText(entry), valueText('order', entry.order)];
    return entry.position === 'depth'
      ? m('{position}, {role}, order {order}', { position, role: valueText('role', entry.role), order })
      : m('{position}, order {order}', { position, order });
  }
  const used = setFields(entry).filter((field) => fields.includes(field));
  if (used.length > 0) return series(used.map((field) => fieldSummary(entry, field)));
  return section === 'matching' ? m('App defaults') : m('Defaults');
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

/** Every field but the common ones, folded behind summaries. Those that are unset and of no use in the author's apps go last. */
export function FieldSections({ entry, ignored }: { entry: Entry; ignored: Ignored }): ReactElement {
  const apps = useAppsInView();
  // Taken as the entry opens, so that a field does not leave its fold while it is being edited.
  const [opened, setOpened] = useState(entry);
  if (opened.id !== entry.id) setOpened(entry);
  const set = setFields(opened);
  return (
    <div>
      {Object.entries(SECTION_TITLES).map(([name, title]) => {
        const section = name as keyof typeof SECTION_TITLES;
        const fields = ENTRY_FIELD_NAMES.filter((field) => sectionOf(field, apps, set) === section);
        if (fields.length === 0 && section !== 'other-apps') return undefined;
        const lost = fields.filter((field) => ignored.lost.includes(field)).length;
        const settings = sectionSummary(entry, section, fields);
        const summary =
          lost > 0 ? t('{count, number} ignored · {settings}', { count: lost, settings }) : say(settings);
        return (
          <Fold key={section} title={say(title)} summary={summary}>
            {fields.map((field) => (
              <FieldRow key={`${entry.id} ${field}`} entry={entry} field={field} ignored={ignored} />
            ))}
            {section === 'other-apps' && entry.source && <KeptRecord record={entry.source.record} />}
            <div>
              <HelpButton look="link" address={HELP_TOPICS[section]} topic={title} />
            </div>
          </Fold>
        );
      })}
    </div>
  );
}
