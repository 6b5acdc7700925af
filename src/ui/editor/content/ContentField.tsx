import type { ReactElement } from 'react';
import type { EntryTriggers } from '../../../analysis/triggers/entry-triggers';
import type { Entry } from '../../../model/entry';
import { FromSelection } from '../../entries/FromSelection';
import { t } from '../../kit/words';
import { liveStore } from '../../store/live';
import { useEditor, useEditorStore } from '../../store/use-editor';
import { editField } from '../edit-field';
import { ContentEditor } from './content-on-demand';

export function ContentField({
  entry,
  triggers,
}: {
  entry: Entry;
  triggers: EntryTriggers | undefined;
}): ReactElement {
  const editor = useEditor();
  const tokens = useEditorStore(liveStore, (live) => live.tokens.get(entry.id));
  return (
    <div className="field entry-content">
      <div className="field-label row">
        <span className="grow">{t('Content')}</span>
        <FromSelection ownerId={entry.id} />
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
    </div>
  );
}
