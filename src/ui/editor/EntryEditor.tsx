import { FolderX, Maximize2, Minimize2 } from 'lucide-react';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Editor } from '../../editor/editor';
import { navigationStore } from '../../editor/navigation';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf } from '../../model/folder';
import { m } from '../../model/words/message';
import { freshEntryStore, switchEntries } from '../entries/entry-actions';
import { SELECTION_COMMANDS } from '../entries/entry-commands';
import { IconButton } from '../kit/Button';
import { asMenuAction } from '../kit/command';
import { Switch, TextInput } from '../kit/inputs';
import { isComposing } from '../kit/keyboard';
import { Menu } from '../kit/Menu';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { EntryProblems } from '../problems/EntryProblems';
import { useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { Verdict } from '../tester/Verdict';
import { ContentField } from './content/ContentField';
import { editField } from './edit-field';
import './editor.css';
import { FieldSections } from './FieldSections';
import { IgnoredNote, useIgnored } from './IgnoredNote';
import { KeyFields } from './KeyFields';
import { setWriting } from './writing-mode';

const TitleButtons = memo(function TitleButtons({ writing }: { writing: boolean }): ReactElement {
  const editor = useEditor();
  return (
    <>
      <IconButton
        icon={writing ? Minimize2 : Maximize2}
        label={writing ? t('Leave writing mode') : t('Writing mode')}
        onPress={() => setWriting(editor, !writing)}
      />
      <Menu
        label={t('Entry actions')}
        actions={() => SELECTION_COMMANDS.map((command) => asMenuAction(editor, command))}
      />
    </>
  );
});

/** Enter goes on to the keys, or in writing mode, which hides them, to the content. */
function goOnFromTitle(event: KeyboardEvent, writing: boolean): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  const next = writing ? '.cm-content' : '.chip-input input';
  event.currentTarget.closest('.entry-pane')?.querySelector<HTMLElement>(next)?.focus();
}

function TitleBar({ entry, writing }: { entry: Entry; writing: boolean }): ReactElement {
  const editor = useEditor();
  const box = useRef<HTMLInputElement>(null);
  const fresh = useEditorStore(freshEntryStore, ({ id }) => id === entry.id);
  useEffect(() => {
    if (!fresh) return;
    box.current?.focus();
    freshEntryStore(editor).setState({ id: undefined });
  }, [editor, fresh]);
  return (
    <div className="entry-title-bar row">
      <TextInput
        ref={box}
        stored
        className="entry-title"
        aria-label={t('Title')}
        placeholder={say(entryTitle(entry))}
        value={entry.title}
        onChange={(title) => editField(editor, entry, 'title', title, true)}
        onKeyDown={(event) => goOnFromTitle(event, writing)}
      />
      <Switch
        aria-label={t('Entry is on')}
        checked={entry.enabled}
        onChange={(on) => switchEntries(editor, [entry], on)}
      />
      <TitleButtons writing={writing} />
    </div>
  );
}

function FolderNotice({ entry }: { entry: Entry }): ReactElement | undefined {
  const folder = folderOf(useFolderTree(entry.bookId), entry.folderId);
  if (!folder?.off) return undefined;
  return <Callout icon={FolderX}>{t('Its folder is off, so it is exported and tested as off.')}</Callout>;
}

function leaveOnEscape(editor: Editor, event: KeyboardEvent): void {
  if (event.key === 'Escape' && !event.defaultPrevented && !isComposing(event)) setWriting(editor, false);
}

export function EntryEditor({ entry }: { entry: Entry }): ReactElement {
  const editor = useEditor();
  const writing = useEditorStore(navigationStore, (navigation) => Boolean(navigation.writing));
  const ignored = useIgnored(entry);
  return (
    <section
      aria-label={t('Entry')}
      className={`entry-pane stack ${writing ? 'entry-writing' : ''}`}
      onKeyDown={writing ? (event) => leaveOnEscape(editor, event) : undefined}
    >
      <TitleBar entry={entry} writing={writing} />
      <IgnoredNote ignored={ignored} field="enabled" as={m('being switched off')} />
      <Verdict entryId={entry.id} />
      <FolderNotice entry={entry} />
      <KeyFields key={entry.id} entry={entry} ignored={ignored} />
      <ContentField entry={entry} />
      <EntryProblems entry={entry} />
      <FieldSections entry={entry} ignored={ignored} />
    </section>
  );
}
