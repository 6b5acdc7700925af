import { EyeOff } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { reportFailure } from '../../editor/toasts';
import type { Entry } from '../../model/entry';
import type { EntryField } from '../../model/entry-fields';
import type { Words } from '../../model/words/message';
import { t } from '../kit/words';
import { useChosenApp } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import { useDeliveryFormat } from './delivery-format';

/** What the chosen app makes of one entry's fields. */
export interface Ignored {
  appName: Words;
  /** It has no use for the field at all. */
  always: (field: EntryField) => boolean;
  /** These are set on the entry, to no effect. */
  lost: readonly EntryField[];
}

type Rules = typeof import('../../analysis/ignored-fields');

export function useIgnored(entry: Entry): Ignored {
  const editor = useEditor();
  const app = useChosenApp();
  const format = useDeliveryFormat(entry.bookId);
  const [rules, setRules] = useState<Rules>();
  // They bring every app's rules with them, which the editor need not wait for.
  useEffect(
    () =>
      void import('../../analysis/ignored-fields').then(setRules, (error) => reportFailure(editor, error)),
    [editor],
  );
  return useMemo(
    () => ({
      appName: APPS[app].name,
      always: (field) => rules?.isAlwaysIgnored(field, app, format) ?? false,
      lost: rules ? rules.ignoredFields(entry, app, format) : [],
    }),
    [rules, entry, app, format],
  );
}

interface IgnoredNoteProps {
  ignored: Ignored;
  field: EntryField;
  /** What to call the field. With this, the note shows only while the field is set. */
  as?: Words;
}

export function IgnoredNote({ ignored, field, as }: IgnoredNoteProps): ReactElement | undefined {
  const isLost = ignored.lost.includes(field);
  if (!isLost && (as || !ignored.always(field))) return undefined;
  return (
    <p className={`ignored-note small ${isLost ? 'warn' : 'soft'}`}>
      <EyeOff />
      {as
        ? t('Ignored by {app}: {setting}', { app: ignored.appName, setting: as })
        : t('Ignored by {app}', { app: ignored.appName })}
    </p>
  );
}
