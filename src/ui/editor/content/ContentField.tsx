import type { ReactElement } from 'react';
import type { Entry } from '../../../model/entry';
import { t } from '../../kit/words';
import { useEntryTriggers } from '../../map/entry-triggers';
import { liveStore } from '../../store/live';
import { useEditor, useEditorStore } from '../../store/use-editor';
import { editField } from '../edit-field';
import { ContentEditor } from './content-on-demand';
import { Triggers } from './Triggers';

export function ContentField({ entry }: { entry: Entry }): ReactElement {
  const editor = useEditor();
  const tokens = useEditorStore(liveStore, (live) => live.tokens.get(entry.id));
  const triggers = useEntryTriggers(entry.id);
  return (
    <div className="field entry-content">
      <div className="field-label row">
        <span className="grow">{t('Content')}</span>
        {tokens !== undefined && t('{tokens, plural, one {# token} other {# tokens}}', { tokens })}
      </div>
      <ContentEditor
        key={entry.id}
        text={{
          id: entry.id,
          value: entry.content,
          label: t('Content'),
          placeholder: t('What the model should know when this entry is active'),
        }}
        entry={entry}
        triggers={triggers}
        onChange={(content) => editField(editor, entry, 'content', content, true)}
      />
      <Triggers bookId={entry.bookId} triggers={triggers} />
    </div>
  );
}
