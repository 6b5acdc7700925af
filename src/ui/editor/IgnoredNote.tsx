import { EyeOff } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import type { IgnoredFields } from '../../analysis/ignored-fields';
import type { AnalysisQuestion } from '../../editor/ask-workers';
import type { Entry } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import type { Words } from '../../model/words/message';
import { t } from '../kit/words';
import { useChosenApp } from '../store/chosen-chat';
import { useAnalysisValue } from '../store/use-answer';
import { useDeliveryFormat } from './delivery-format';

/** What the chosen app makes of one entry's fields. */
export interface Ignored extends Pick<IgnoredFields, 'always' | 'lost'> {
  appName: Words;
}

export function useIgnored({ id, bookId }: Entry): Ignored {
  const app = useChosenApp();
  const format = useDeliveryFormat(bookId);
  const value = useAnalysisValue(
    useCallback<AnalysisQuestion<IgnoredFields>>(
      (remote) => remote.ignoredFields(bookId, id, app, format),
      [bookId, id, app, format],
    ),
  );
  // The last answer stays until the next comes, and may be about another app or entry.
  const { always = [], lost = [], entryId } = value?.app === app && value.format === format ? value : {};
  return { appName: APPS[app].name, always, lost: entryId === id ? lost : [] };
}

interface IgnoredNoteProps {
  ignored: Ignored;
  field: EntryField;
  /** What to call the field. With this, the note shows only while the field is set. */
  as?: Words;
}

export function IgnoredNote({ ignored, field, as }: IgnoredNoteProps): ReactElement | undefined {
  const isLost = ignored.lost.includes(field);
  if (!isLost && (as || !ignored.always.includes(field))) return undefined;
  return (
    <p className={`ignored-note small ${isLost ? 'warn' : 'soft'}`}>
      <EyeOff />
      {as
        ? t('Ignored by {app}: {setting}', { app: ignored.appName, setting: as })
        : t('Ignored by {app}', { app: ignored.appName })}
    </p>
  );
}
