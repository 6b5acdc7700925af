import { lazy, Suspense, type ReactElement } from 'react';
import type { Entry } from '../../../model/entry';
import { counted } from '../../../model/wording';
import { useEntryTriggers } from '../../map/entry-triggers';
import { useLive } from '../../store/live';
import { editField } from '../edit-field';
import { Triggers } from './Triggers';

const ContentEditor = lazy(async () => ({ default: (await import('./ContentEditor')).ContentEditor }));

export function ContentField({ entry }: { entry: Entry }): ReactElement {
  const tokens = useLive((live) => live.tokens.get(entry.id));
  const triggers = useEntryTriggers(entry.id);
  return (
    <div className="field entry-content">
      <div className="field-label row">
        <span className="grow">Content</span>
        {tokens !== undefined && counted(tokens, 'token')}
      </div>
      <Suspense fallback={<div className="content-editor" />}>
        <ContentEditor
          key={entry.id}
          entry={entry}
          triggers={triggers}
          onChange={(content) => editField(entry, 'content', content, true)}
        />
      </Suspense>
      <Triggers bookId={entry.bookId} triggers={triggers} />
    </div>
  );
}
