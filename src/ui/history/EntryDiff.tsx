import type { ReactElement } from 'react';
import type { Entry } from '../../model/entry';
import { ENTRY_FIELD_NAMES, ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { valueText } from '../../model/field-values';
import { sameJson } from '../../model/json';
import { WordDiff } from '../kit/WordDiff';
import { say, t } from '../kit/words';

function shownValue(entry: Entry, field: EntryField): string {
  return entry[field] === undefined ? t('not set') : say(valueText(field, entry[field]));
}

/** The fields in which two states of an entry differ. */
export function EntryDiff({ before, after }: { before: Entry; after: Entry }): ReactElement {
  const fields = ENTRY_FIELD_NAMES.filter((field) => !sameJson(before[field], after[field]));
  const placed = before.folderId !== after.folderId || before.place !== after.place;
  if (fields.length === 0)
    return (
      <p className="soft">{placed ? t('Only its folder or its place differs.') : t('No difference.')}</p>
    );
  return (
    <dl className="history-diff">
      {fields.map((field) => (
        <div key={field}>
          <dt className="soft">{say(ENTRY_FIELDS[field].label)}</dt>
          <dd>
            <WordDiff brief before={shownValue(before, field)} after={shownValue(after, field)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
