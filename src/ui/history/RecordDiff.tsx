import type { ReactElement } from 'react';
import {
  changedFields,
  fieldLabel,
  holdsScripts,
  shownValue,
  type WrittenRecord,
  type WrittenTable,
} from '../../model/record-kinds';
import type { Character } from '../../model/scopes';
import { Portrait } from '../kit/Portrait';
import { WordDiff } from '../kit/WordDiff';
import { say, t } from '../kit/words';

interface RecordDiffProps {
  table: WrittenTable;
  before: WrittenRecord;
  after: WrittenRecord;
}

function PictureDiff({ before, after }: Record<'before' | 'after', Character>): ReactElement {
  return (
    <div role="img" aria-label={t('The picture before, and after')} className="row">
      <Portrait pictureId={before.pictureId} className="portrait-large" fallback={t('not set')} />
      →
      <Portrait pictureId={after.pictureId} className="portrait-large" fallback={t('not set')} />
    </div>
  );
}

function ValueDiff({ table, before, after, field }: RecordDiffProps & { field: string }): ReactElement {
  const diff = (
    <WordDiff
      brief
      before={say(shownValue(table, before, field))}
      after={say(shownValue(table, after, field))}
    />
  );
  // Scripts are compared as their app's own JSON.
  return holdsScripts(field) ? <code>{diff}</code> : diff;
}

/** The fields in which two states of an entry, a character or a persona differ. */
export function RecordDiff({ table, before, after }: RecordDiffProps): ReactElement {
  const fields = changedFields(table, before, after);
  const placed =
    'place' in before &&
    'place' in after &&
    (before.folderId !== after.folderId || before.place !== after.place);
  if (fields.length === 0)
    return (
      <p className="soft">{placed ? t('Only its folder or its place differs.') : t('No difference.')}</p>
    );
  return (
    <dl className="history-diff">
      {fields.map((field) => (
        <div key={field}>
          <dt className="soft">{say(fieldLabel(table, field))}</dt>
          <dd>
            {field === 'pictureId' ? (
              <PictureDiff before={before as Character} after={after as Character} />
            ) : (
              <ValueDiff table={table} before={before} after={after} field={field} />
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
