import { X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { isAvailable } from '../../editor/command';
import { commit } from '../../editor/commit';
import { remembered } from '../../editor/editor';
import { navigationStore, select, selectionStore } from '../../editor/navigation';
import { showToast } from '../../editor/toasts';
import { editRecords, makeChange, removeRecords, type Step } from '../../model/change';
import { bulkEdit, type BulkOperation } from '../../model/edits/bulk-edit';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { fieldName, isInUse, MODE_LABELS, modeOf, valueText } from '../../model/field-values';
import type { Id } from '../../model/ids';
import { m, type Words } from '../../model/words/message';
import { switchEntries } from '../entries/entry-actions';
import { DELETE_COMMAND, SELECTION_COMMANDS } from '../entries/entry-commands';
import { tableView } from '../entries/table-view';
import { Button, IconButton } from '../kit/Button';
import { Chip } from '../kit/Chip';
import { asMenuAction } from '../kit/command';
import { Checkbox, Field, Select, type Options } from '../kit/inputs';
import { naturally } from '../kit/sorting';
import { say, t } from '../kit/words';
import { useOfferedFields } from '../my-apps/offered-fields';
import { liveStore } from '../store/live';
import { useEntries, useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { sortEntries } from '../table/listing';
import { showTrial } from '../trial/show-trial';
import './bulk.css';
import { OperationForm } from './OperationForm';

const chosenFieldStore = remembered<{ field: EntryField }>('bulk-field', { field: 'order' });

const trialHabitStore = remembered('bulk-trial', { triesFirst: false });

function fieldOptions(fields: readonly EntryField[]): Options<EntryField> {
  return fields
    .map((value) => ({ value, label: say(fieldName(value)) }))
    .sort((a, b) => naturally(a.label, b.label));
}

const MOST_VALUES = 8;
const LONGEST_VALUE = 80;

/** The field's values, commonest first. A list counts by its items. */
function tally(entries: readonly Entry[], field: EntryField): [string, number][] {
  const counts = new Map<string, number>();
  for (const { [field]: value } of entries) {
    const isList = ENTRY_FIELDS[field].kind === 'list' && Array.isArray(value) && value.length > 0;
    for (const text of isList
      ? new Set(value)
      : [field === 'constant' ? say(MODE_LABELS[modeOf(value)]) : say(valueText(field, value))])
      counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function PresentValues({ entries, field }: { entries: readonly Entry[]; field: EntryField }): ReactElement {
  const values = useMemo(() => tally(entries, field), [entries, field]);
  const mixed = values.some(([, count]) => count < entries.length);
  return (
    <div role="group" aria-label={t('Present values')} className="field">
      <span className="field-label">{mixed ? t('Now mixed') : t('Now the same in all')}</span>
      <div className="row wrap">
        {values.slice(0, MOST_VALUES).map(([text, count]) => (
          <Chip key={text}>
            {text.slice(0, LONGEST_VALUE).replace(/\s+/g, ' ') || t('(empty)')}
            {mixed && <span className="soft"> {t('× {count, number}', { count })}</span>}
          </Chip>
        ))}
        {values.length > MOST_VALUES && (
          <span className="soft small">
            {t('and {count, number} more', { count: values.length - MOST_VALUES })}
          </span>
        )}
      </div>
    </div>
  );
}

export function BulkEditor({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const { ids } = useEditorStore(selectionStore);
  const all = useEntries(bookId, (entries) => entries);
  const tree = useFolderTree(bookId);
  const entries = useMemo(() => all?.filter(({ id }) => ids.has(id)) ?? [], [all, ids]);
  const field = useEditorStore(chosenFieldStore, (chosen) =>
    chosen.field in ENTRY_FIELDS ? chosen.field : 'order',
  );
  const { help } = ENTRY_FIELDS[field];
  const isOffered = useOfferedFields();
  const offered = ENTRY_FIELD_NAMES.filter(
    (name) => isOffered(name) || name === field || entries.some((entry) => isInUse(entry, name)),
  );

  const { triesFirst } = useEditorStore(trialHabitStore);

  function propose(label: Words, step: Step, take: () => void): void {
    if (triesFirst) showTrial(editor, { bookId, steps: [step], action: { label, take } });
    else take();
  }

  function switchAll(label: string, enabled: boolean): void {
    propose(label, editRecords('entries', entries, { enabled }), () =>
      switchEntries(editor, entries, enabled),
    );
  }

  function apply(operation: BulkOperation | undefined): void {
    if (!operation) return showToast(editor, { text: m('Give a value first.') });
    const ordered =
      operation.op === 'renumber'
        ? sortEntries(
            entries,
            (entry) => entry,
            tableView(editor, bookId).sort,
            tree,
            liveStore(editor).getState(),
          )
        : entries;
    const step = bulkEdit(ordered, field, operation);
    const count = step.op === 'edit' ? step.edits.length : 0;
    if (count === 0) return showToast(editor, { text: m('That changes none of them.') });
    const name = fieldName(field);
    const label = m('Edit “{field}” of {count, plural, one {# entry} other {# entries}}', {
      field: name,
      count,
    });
    const announce = m('Changed “{field}” of {count, plural, one {# entry} other {# entries}}', {
      field: name,
      count,
    });
    propose(label, step, () => commit(editor, makeChange(label, [step], 'bulk'), { announce }));
  }

  return (
    <section aria-label={t('Bulk edit')} className="entry-pane stack">
      <div className="row">
        <h2 className="grow bulk-title">
          {t('{count, plural, one {# entry} other {# entries}} chosen', { count: entries.length })}
        </h2>
        <IconButton
          icon={X}
          label={t('Choose none')}
          onPress={() => select(editor, [navigationStore(editor).getState().entryId ?? []].flat())}
        />
      </div>
      <div className="row wrap">
        <Button onPress={() => switchAll(t('Switch on'), true)}>{t('Switch on')}</Button>
        <Button onPress={() => switchAll(t('Switch off'), false)}>{t('Switch off')}</Button>
        {SELECTION_COMMANDS.filter((command) => isAvailable(editor, command))
          .map((command) => ({ ...asMenuAction(editor, command), deletes: command === DELETE_COMMAND }))
          .map(({ label, icon, run, deletes }) => (
            <Button
              key={label}
              icon={icon}
              onPress={deletes ? () => propose(label, removeRecords('entries', entries), run) : run}
            >
              {label}
            </Button>
          ))}
      </div>
      <Checkbox
        checked={triesFirst}
        onChange={(checked) => trialHabitStore(editor).setState({ triesFirst: checked })}
      >
        {t('Try each edit on my chats first')}
      </Checkbox>
      <div className="bulk-form stack">
        <Field label={t('Field to change')} help={say(help)}>
          <Select
            value={field}
            options={fieldOptions(offered)}
            onChange={(chosen) => chosenFieldStore(editor).setState({ field: chosen })}
          />
        </Field>
        <PresentValues entries={entries} field={field} />
        <OperationForm key={field} field={field} count={entries.length} onApply={apply} />
      </div>
    </section>
  );
}
