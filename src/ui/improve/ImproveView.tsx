import { ClipboardPaste, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Id } from '../../model/ids';
import { pickFiles } from '../import/file-picker';
import { showPasteDialog } from '../import/PasteDialog';
import { Button } from '../kit/Button';
import { Tabs } from '../kit/Tabs';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { ChatChoice } from '../trial/ChatChoice';
import { improveSectionStore } from '../trial/improving';
import './improve.css';
import { SECTIONS } from './sections';

/** The open book against whole chats. */
export function ImproveView({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const chosenId = useEditorStore(improveSectionStore, ({ id }) => id);
  const section = SECTIONS.find(({ id }) => id === chosenId) ?? SECTIONS[0];
  return (
    <section aria-label={t('Improve')} className="view improve">
      <ChatChoice bookId={bookId}>
        <Button icon={Upload} onPress={pickFiles}>
          {t('Import a chat…')}
        </Button>
        <Button icon={ClipboardPaste} onPress={() => showPasteDialog(editor)}>
          {t('Paste a chat…')}
        </Button>
      </ChatChoice>
      <Tabs
        label={t('Ways to improve')}
        value={section.id}
        tabs={SECTIONS.map(({ id, label }) => ({ value: id, label: say(label) }))}
        onChange={(id) => improveSectionStore(editor).setState({ id })}
      >
        <section.View bookId={bookId} />
      </Tabs>
    </section>
  );
}
